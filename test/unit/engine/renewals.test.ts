import { expect, test } from "vitest";
import { packUuid } from "../../../src/engine/ids";
import { renewed } from "../../../src/migrations/renewals";
import { host } from "../rulesets/whitebox/library";

const copied = (identifier, treasure = {}) => ({
  type: "weapon",
  system: { identifier, magic: -1, treasure: { magical: true, power: { reaches: "nobody" }, ...treasure } },
});

test("a cursed sword that was imported in format 1 takes its curse, unless the GM has edited its magic", async () => {
  const asked = [];
  const read = (uuid) => (asked.push(uuid), host.item(uuid));
  expect(await renewed(copied("cursed-sword-1"), read)).toMatchObject({ "inventory.cursed": true });
  expect(asked).toEqual([packUuid("whitebox-magic-items", "Item", "cursed-sword-1")]);
  expect(await renewed(copied("cursed-sword-1", { extraDice: "1d6" }), read)).toEqual({});
});
