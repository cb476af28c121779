import { cpSync, readFileSync } from "node:fs";
import { fromRoot } from "../../../tools/paths.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { GAMES } from "../trust/games.ts";
import { documents, recordWorld } from "./record.ts";

const FIXTURE = fromRoot("test/fixtures/format-1.json");

if (process.env.RECORD_WORLD) test("a world of every game is recorded", ({ table }) => recordWorld(table));

test("the format-1 world opens whole, and play goes on", async ({ table }, { outputDir }) => {
  const saved = JSON.parse(readFileSync(FIXTURE, "utf8"), (key, value) =>
    // The rest of an effect is core's, which stores it differently on v14.
    key === "effects"
      ? value.map((effect) => (effect._id ? { _id: effect._id, name: effect.name, statuses: effect.statuses } : effect))
      : value,
  );
  cpSync(FIXTURE, `${outputDir}/data/world.json`);
  const server = await table.start({ data: `${outputDir}/data` });
  const gm = await table.join("Gamemaster");

  // Every stored value must be there. A field added since may be there too.
  const { actors, items, scenes, combats, messages } = saved;
  expect(await gm.evaluate(documents)).toMatchObject({ actors, items, scenes, combats, messages });
  const rolls = await gm.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => roll.constructor.name)),
  );
  expect(rolls).toEqual(messages.flatMap(({ rolls }) => rolls.map((roll) => JSON.parse(roll).class)));
  expect(rolls).toContain("CastingRoll");
  expect(server.writes).toEqual([]);
  await expect(host.messages(gm).filter({ hasNot: gm.locator(".hb-card") })).toHaveCount(0);
  await expect(host.tracker(gm).locator("li.combatant")).toHaveCount(actors.length);

  await host.lastMessage(gm).getByRole("button", { name: "Undo" }).click();
  await expect(host.lastMessage(gm).locator(".hb-change")).toHaveAttribute("data-state", "undone");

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
