import * as host from "./support/host.ts";
import { expect, test } from "./support/table.ts";

const wrapped = (name, hd) =>
  `${name}: HD ${hd}; AC 6 [13]; Atk 2 kicks (1d6) and\nlance (2d4+2) or bow x2 (1d6); Move\n12; Save 15; CL/XP 3/60.`;
const WHOLE = ["Ash Rider", "Bog Rider", "Crag Rider", "Dune Rider", "Elm Rider", "Fen Rider", "Gale Rider"];
const PROSE = "The road bends north for 3 miles, and <img src=x> then it rains.";
const TEN = [
  ...WHOLE.slice(0, 4).map((name, index) => wrapped(name, index + 1)),
  "Half Wight\nArmor Class: 5 [14]\nHit Di",
  ...WHOLE.slice(4).map((name) => wrapped(name, "3-6")),
  PROSE,
  "Tomb Ghoul: HD 2; hp 11; AC 6; Atk claw (1d3 + paralysis); Move 9; Special: smells of myrrh.",
].join("\n\n");

async function tool(page, name) {
  await (await host.showTab(page, "Actors")).getByRole("button", { name }).click();
}

test("ten pasted blocks: eight become monsters, the cut one is left to mend, and prose is not read", async ({
  table,
}) => {
  const page = await table.join("Gamemaster");
  await tool(page, "Paste monsters");
  const paste = host.appWindow(page, "Paste monsters");
  const enter = async (text) => {
    await paste.getByRole("textbox", { name: "Stat blocks" }).fill(text);
    await paste.getByRole("button", { name: "Preview" }).click();
  };
  await enter(PROSE);
  await expect(paste).toContainText("does not read as a stat block");
  await expect(paste.getByRole("button", { name: "Create monsters" })).toBeDisabled();

  await enter(TEN);
  const block = (name) => paste.getByRole("article").filter({ has: page.getByRole("heading", { name }) });
  await expect(block("Ash Rider")).toContainText(/2 × Kicks \(1d6\)\s+and Lance \(2d4\+2\)\s+or 2 × Bow \(1d6\)/);
  await expect(block("Half Wight")).toContainText("It has no Hit Dice");
  await expect(block("Elm Rider")).toContainText("“3-6” is a range");
  await expect(block("Gale Rider").locator(".hb-pasted")).toHaveText(PROSE);
  await expect(block("Tomb Ghoul")).toContainText("AC 6 becomes 13");
  await block("Tomb Ghoul").scrollIntoViewIfNeeded();
  await table.screenshot(paste, "paste-monsters");
  await paste.getByRole("combobox").selectOption("adnd");
  await expect(block("Tomb Ghoul")).toContainText("AC 6 becomes 14");
  await paste.getByRole("combobox").selectOption("whitebox");
  await expect(block("Tomb Ghoul")).toContainText("AC 6 becomes 13");

  await paste.getByRole("button", { name: "Create 8 monsters" }).click();
  await expect(host.lastMessage(page)).toContainText("Left out: Half Wight");
  await expect(paste.getByRole("textbox")).toHaveValue("Half Wight\nArmor Class: 5 [14]\nHit Di");
  expect(await page.evaluate(() => game.actors.map(({ name }) => name).sort())).toEqual([...WHOLE, "Tomb Ghoul"]);
  expect(await page.evaluate(() => game.actors.getName("Tomb Ghoul").toObject().system)).toMatchObject({
    hp: { value: 11, max: 11 },
    kinds: ["undead"],
    bestiary: { ac: 13, rollsHp: false },
  });

  await host.closeWindows(page);
  const sheet = await host.openSheet(page, "Ash Rider");
  await table.script(page, [15, 4, 3]);
  await sheet.getByRole("button", { name: /Lance/ }).first().click();
  await expect(host.lastMessage(page)).toContainText("Lance");
  await sheet.getByRole("tab", { name: "Details" }).click();
  await expect(sheet.locator(".hb-pasted")).toHaveText(wrapped("Ash Rider", 1));
  await table.screenshot(sheet, "monster-details");
});

test("a monster is improvised from a name, Hit Dice and an armour class", async ({ table }) => {
  const page = await table.join("Gamemaster");
  await tool(page, "Quick monster");
  const form = host.appWindow(page, "Quick monster");
  await form.getByLabel("Name").fill("Cellar Thing");
  await form.getByLabel("Hit Dice").fill("4+1");
  await form.getByLabel("Armour class").fill("15");
  await form.getByRole("button", { name: "Create" }).click();
  const sheet = host.appWindow(page, /Cellar Thing/);
  await expect(sheet.locator('[name="system.bestiary.save"]')).toHaveAttribute("placeholder", "15");
  await sheet.locator('[name="system.bestiary.hd.count"]').fill("2");
  await page.keyboard.press("Tab");
  await table.script(page, [6, 3]);
  await sheet.getByRole("button", { name: "Roll 2d6+1 hp" }).click();
  await expect(sheet.locator('[name="system.hp.value"]')).toHaveValue("10");
});

test("an ancient dragon breathes on its target, who saves for half", async ({ table }) => {
  const actors = [
    { id: "dragon", from: "whitebox-monsters/red-dragon" },
    { id: "giant", from: "whitebox-monsters/storm-giant" },
  ];
  await table.start({ world: { actors, scene: { name: "Lair", tokens: ["dragon", "giant"] } } });
  const page = await table.join("Gamemaster");
  await host.target(page, "Storm Giant");
  const sheet = await host.openTokenSheet(page, "Red Dragon");
  await sheet.getByRole("button", { name: "Ancient" }).click();
  await expect(sheet.locator('[name="system.hp.value"]')).toHaveValue("72");
  await table.script(page, [12]);
  await sheet.getByRole("button", { name: "Use Fiery breath" }).click();
  await expect(host.lastMessage(page)).toContainText("Storm Giant saves.");
  await expect(host.lastMessage(page).locator('.hb-change[data-state="applied"]')).toContainText("36");
  await table.screenshot(page, "monster-sheet");
});

test("each placed token rolls its own hit points, but a copy and a dragon keep theirs", async ({ table }) => {
  const actors = [
    { id: "goblin", from: "whitebox-monsters/goblin" },
    { id: "dragon", from: "whitebox-monsters/white-dragon" },
  ];
  await table.start({ world: { actors, scene: { name: "Cave", tokens: [] } } });
  const page = await table.join("Gamemaster");
  const hitPoints = () => page.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.system.hp.max));
  const place = async (label, expected) => {
    await page.getByRole("button", { name: "Add Token" }).click();
    const form = host.appWindow(page, "Add Token");
    await form.getByRole("combobox").selectOption({ label });
    await form.getByRole("button", { name: "Add", exact: true }).click();
    await expect.poll(hitPoints).toEqual(expected);
    await expect(form).toHaveCount(0);
  };
  await table.script(page, [6, 1, 3]);
  await place("Goblin", [5]);
  await place("Goblin", [5, 1]);
  await place("White Dragon", [5, 1, 20]);
  await host.tokenMenu(page, "Goblin", "Copy");
  await expect.poll(hitPoints).toEqual([5, 1, 20, 5]);
  expect(await table.diceLeft(page)).toEqual([3]);
  expect(await page.evaluate(() => game.actors.getName("Goblin").system.hp.max)).toBe(3);
});
