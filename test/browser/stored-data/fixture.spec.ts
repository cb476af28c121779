import { cpSync, readFileSync } from "node:fs";
import { DATA_VERSION } from "../../../src/engine/schema/format.ts";
import { RETIRED } from "../../../src/migrations/retired.ts";
import { RENEWALS } from "../../../src/migrations/renewals/list.ts";
import { fromRoot } from "../../../tools/paths.ts";
import * as s from "../scenarios/support.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { GAMES } from "../trust/games.ts";
import { documents, recordWorld } from "./record.ts";

const FIXTURE = fromRoot("test/fixtures/format-1.json");

function remove(holder, [key, ...rest]) {
  if (Array.isArray(holder)) for (const row of holder) remove(row, [key, ...rest]);
  else if (holder && rest.length > 0) remove(holder[key], rest);
  else if (holder) delete holder[key];
}

/** The fields that a step converts. Each step's own tests show that nothing in them is lost. */
function withoutRetired(system, type) {
  const kind = ["character", "monster"].includes(type) ? "actor" : type;
  for (const path of Object.values(RETIRED).flatMap((fields) => Object.keys(fields[kind] ?? {})))
    remove(system, path.split("."));
  for (const { types, takes } of RENEWALS)
    if (types.includes(type)) for (const path of takes) remove(system, path.split("."));
}

if (process.env.RECORD_WORLD) test("a world of every game is recorded", ({ table }) => recordWorld(table));

test("the format-1 world opens whole, and play goes on", async ({ table }, { outputDir }) => {
  const saved = JSON.parse(readFileSync(FIXTURE, "utf8"), (key, value) => {
    if (key === "format") return expect.any(Number);
    // Phrases that every game had are now shared. A key that is gone would be an error as its card is drawn.
    if (key === "key" && /\.(attack|save)\./.test(value)) return expect.stringMatching(/\b(attack|save)\./);
    // The rest of an effect is core's, which stores it differently on v14.
    if (key === "effects")
      return value.map((each) => (each._id ? { _id: each._id, name: each.name, statuses: each.statuses } : each));
    if (value?.system) withoutRetired(value.system, key === "delta" ? "character" : value.type);
    // Receipts move to slots, and the cards below show that they still count.
    return key === "receipts" || key === "_stats" ? undefined : value;
  });
  cpSync(FIXTURE, `${outputDir}/data/world.json`);
  const server = await table.start({ data: `${outputDir}/data` });
  const gm = await table.join("Gamemaster");
  await expect.poll(() => server.world.settings["housebox.dataVersion"], { timeout: 60_000 }).toBe(DATA_VERSION);
  // Its fight is taken up once the migration is over.
  await expect.poll(() => server.world.combats[0].flags.housebox.progress.at).toBeDefined();
  const migrated = server.writes.length;
  await table.reload(gm);

  // Every stored value must be there. A field added since may be there too.
  const { actors, items, scenes, combats, messages } = saved;
  expect(await gm.evaluate(documents)).toMatchObject({ actors, items, scenes, combats, messages });
  const converted = await gm.evaluate(() =>
    game.actors.contents.flatMap(({ items }) => items.getName("Quicksilver")?.system.rules.bonuses ?? []),
  );
  expect(converted.map(({ name }) => name)).toEqual(expect.arrayContaining(["Accurate", "Nimble"]));
  const rolls = await gm.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => roll.constructor.name)),
  );
  expect(rolls).toEqual(messages.flatMap(({ rolls }) => rolls.map((roll) => JSON.parse(roll).class)));
  expect(rolls).toContain("CastingRoll");
  expect(server.writes.slice(migrated)).toEqual([]);
  await expect(host.messages(gm).filter({ hasNot: gm.locator(".hb-card") })).toHaveCount(0);
  await expect(host.tracker(gm).locator("li.combatant")).toHaveCount(actors.length);

  // An old card says what it did, and is closed. A new one is corrected on top of it.
  await expect(host.lastMessage(gm).locator(".hb-change")).toHaveAttribute("data-state", "applied");
  await expect(gm.locator('.hb-change:not([data-state="applied"])')).toHaveCount(0);
  await expect(
    host
      .messages(gm)
      .filter({ has: gm.locator(".hb-change") })
      .locator("[data-hb-order]"),
  ).toHaveCount(0);
  await s.run(gm, "core.damage", null, { amount: 3, targets: ["Brand"] });
  await s.expectHp(gm, "Brand").toBe(1);
  await s.button(host.lastMessage(gm), "Undo").click();
  await s.expectHp(gm, "Brand").toBe(4);

  for (const [index, id] of GAMES.slice(0, actors.length / 3).entries()) {
    const stats = await gm.evaluate(
      async ([id, index]) => {
        await game.settings.set("housebox", "ruleset", id);
        const own = game.actors.contents.slice(index * 3, index * 3 + 3);
        const sheets = await Promise.all(own.map(({ sheet }) => sheet.render({ force: true })));
        return sheets.map(({ element }) => element.querySelector(".hb-stats").childElementCount);
      },
      [id, index],
    );
    expect(Math.min(...stats)).toBeGreaterThan(0);
  }
});
