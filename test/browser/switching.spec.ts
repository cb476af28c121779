import { RULESETS } from "../../src/rulesets/index.ts";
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
