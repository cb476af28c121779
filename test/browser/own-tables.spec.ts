import * as host from "./support/host.ts";
import { expect, test } from "./support/table.ts";
import { button, type, worldOf } from "./whitebox/support.ts";

test("a critical hit draws on the table that the GM names, and a wrong name costs nothing", async ({ table }) => {
  await table.start({ world: "adnd2e", settings: { "housebox.adnd2e.knockdowns": false } });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    const results = ["A cracked rib", "A split lip"].map((name, index) => ({ name, range: [index + 1, index + 1] }));
    await RollTable.create({ name: "Injuries", formula: "1d2", results });
  });
  await host.target(gm, "Troll");
  for (const [name, dice, told] of [
    ["Injries", [19, 15, 2, 1, 1], /table/],
    ["Injuries", [19, 15, 2, 2, 1, 1], /A split lip/],
  ]) {
    await host.openSettingsMenu(gm, "Choose the game");
    await type(gm.getByLabel("Critical hit table"), name);
    await host.closeWindows(gm);
    const gerolt = await host.openSheet(gm, "Gerolt");
    await table.script(gm, dice);
    await gerolt.getByRole("button", { name: "Long sword", exact: true }).click();
    await expect(host.lastMessage(gm)).toContainText(told);
    await expect(host.lastMessage(gm).locator(".hb-verdict")).toContainText("Critical hit for");
    expect(await table.diceLeft(gm)).toEqual([]);
    await host.closeWindows(gm);
  }
});

test("the clock draws on the GM's copy of a table, and Undo turns it back", async ({ table }) => {
  await table.start(worldOf({ from: "whitebox-heroes/fighter" }, [], { "housebox.clock.every": 1 }));
  const gm = await table.join("Gamemaster");
  const pack = await host.openPack(gm, "White Box tables");
  await pack.getByRole("searchbox").fill("Monsters of level 1");
  await pack.getByRole("button", { name: "Import Monsters of level 1", exact: true }).click();
  await expect.poll(() => gm.evaluate(() => game.tables.size)).toBe(1);
  await gm.evaluate(async () => {
    const row = game.tables.contents[0].results.find(({ name }) => name === "Goblin");
    await row.update({ name: "3d6 × Barrow goblins" });
  });
  await host.closeWindows(gm);

  await button(await host.showTab(gm, "Actors"), "Party").click();
  await host.showTab(gm, "Chat and Combat");
  const party = gm.locator("#housebox-party-sheet");
  await table.script(gm, [1, 1, 4, 6, 5, 4]);
  await button(party, "Next turn").click();
  await expect(host.lastMessage(gm)).toContainText(/15 ×\s+Barrow goblins/);
  await expect(party.getByLabel("Turns passed")).toHaveValue("1");
  await button(host.lastMessage(gm), "Undo").click();
  await expect(party.getByLabel("Turns passed")).toHaveValue("0");

  await table.script(gm, [6, 1, 4, 4]);
  await button(party, "Wandering monster").click();
  await expect(host.lastMessage(gm)).toContainText(/[1-4] ×/);
});
