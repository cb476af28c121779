import { RULESETS } from "./support/rulesets.ts";
import { demoIds } from "../../tools/packs/demo.ts";
import * as host from "./support/host.ts";
import { expect, test } from "./support/table.ts";

/** Every document as the server stores it. Settings are left out, since the game is one. */
const documentsOf = ({ world }) => structuredClone({ ...world, settings: null });

for (const home of RULESETS.map(({ id }) => id).filter((id) => demoIds().includes(id))) {
  test(`switching the ${home} demo, in mid-fight, to each other game and back changes no document`, async ({
    table,
  }) => {
    await table.start({ world: home });
    const gm = await table.join("Gamemaster");
    await host.trackerButton(gm, "Begin Combat");
    await expect.poll(() => gm.evaluate(() => game.combat.getFlag("housebox", "progress")?.round)).toBe(1);
    const hero = await gm.evaluate(() => game.actors.find(({ type }) => type === "character").name);
    const sheet = await host.openSheet(gm, hero);
    await host.openSettingsMenu(gm, "Choose the game");
    const settings = host.appWindow(gm, "Game and house rules");
    const before = documentsOf(table.server);
    expect(before.actors.length).toBeGreaterThan(1);

    for (const id of RULESETS.flatMap(({ id }) => (id === home ? [] : [id, home]))) {
      const drawn = await sheet.locator(".hb-body").innerText();
      await settings.locator(`input[name="setting.ruleset"][value="${id}"]`).check();
      await expect.poll(() => gm.evaluate(() => game.settings.get("housebox", "ruleset"))).toBe(id);
      await expect.poll(() => sheet.locator(".hb-body").innerText()).not.toBe(drawn);
      expect(documentsOf(table.server), `after switching to ${id}`).toEqual(before);
    }
  });
}

test("level and hit points belong to a game, on actors, unlinked tokens and exports", async ({ table }) => {
  await table.start({ world: "whitebox" });
  const gm = await table.join("Gamemaster");
  const play = (id) => gm.evaluate((id) => game.settings.set("housebox", "ruleset", id), id);
  const figures = () =>
    gm.evaluate(() =>
      [game.actors.getName("Brand"), canvas.scene.tokens.getName("Goblin scout").actor].map(
        ({ system: { level, hp } }) => `${level} ${hp.value}/${hp.max}`,
      ),
    );
  const write = (level, value, max) =>
    gm.evaluate(
      async (system) => {
        await game.actors.getName("Brand").update({ system });
        await canvas.scene.tokens.getName("Goblin scout").actor.update({ system });
      },
      { level, hp: { value, max } },
    );
  await gm.evaluate(() => game.actors.getName("Brand").deleteEmbeddedDocuments("Item", [], { deleteAll: true }));
  await write(7, 40, 43);
  const home = await figures();
  await play("lighthack");
  await write(2, 8, 12);
  const sheet = await host.openSheet(gm, "Brand");
  await sheet.getByLabel("Current hit points").fill("-3");
  await sheet.getByLabel("Current hit points").press("Enter");
  await expect.poll(figures).toEqual(["2 5/12", "2 8/12"]);
  await gm.evaluate(async () => {
    const brand = game.actors.getName("Brand");
    await brand.importFromJSON(JSON.stringify(brand.toCompendium()));
  });
  await table.reload(gm);
  expect(await figures()).toEqual(["2 5/12", "2 8/12"]);
  await play("whitebox");
  expect(await figures()).toEqual(home);
});
