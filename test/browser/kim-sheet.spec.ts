import * as host from "./support/host.ts";
import { expect, test } from "./support/table.ts";

test.use({ setup: { world: "kim" } });

test("a wizard saves, casts, trains and gains a level from her sheet", async ({ table }) => {
  const page = await table.join("Player 2");
  await host.closeWindows(page);
  const sheet = await host.openSheet(page, "Sael");
  await table.screenshot(sheet, "kim-sheet-play");
  await table.script(page, [9, 4]);
  await sheet.getByRole("button", { name: /^Will/ }).click();
  await expect(host.lastMessage(page).locator(".hb-verdict")).toHaveText("14");
  await host.lastMessage(page).getByRole("button", { name: "Spend Luck" }).click();
  await expect(page.locator(".hb-verdict:visible").last()).toHaveText("18");
  await expect(sheet.getByLabel("Luck")).toHaveValue("10");

  await sheet.getByRole("tab", { name: "Magic" }).click();
  await sheet.getByRole("button", { name: "Fireball", exact: true }).click();
  await expect(host.lastMessage(page)).toContainText("Reflex DC");
  await expect(sheet.getByRole("button", { name: "Fireball", exact: true })).toBeDisabled();
  const third = sheet.getByRole("group", { name: "Level 3" });
  await expect(third).toContainText(/1 of 2\s+School slot: Fireball/);
  await sheet.getByLabel("Fireball is prepared").uncheck();
  await expect(third).toContainText("School slot free, for Evocation");
  await table.screenshot(sheet, "kim-sheet-magic");
  await sheet.getByRole("tab", { name: "Gear" }).click();
  await expect(sheet).toContainText("1065 gp in all");
  await table.screenshot(sheet, "kim-sheet-gear");
  await sheet.getByLabel("jp").fill("20");

  await sheet.getByRole("tab", { name: "Details" }).click();
  await sheet.getByLabel("Instructor").selectOption("qualified");
  await expect(sheet).toContainText("Training days: 6. Calendar days: 3. It costs 1300 gp in all");
  await table.screenshot(sheet, "kim-sheet-details");
  await sheet.getByRole("button", { name: "Pay and begin" }).click();
  await sheet.getByRole("button", { name: "Train a day" }).click();
  await expect(sheet.getByRole("spinbutton", { name: "Days done" })).toHaveValue("2");
  await sheet.getByRole("button", { name: "A day away" }).click();
  await expect(sheet).toContainText("Days trained: 1. Days lost: 1.");
  await sheet.getByRole("button", { name: "Train to the end" }).click();
  await sheet.getByRole("button", { name: "Take the level" }).click();
  const dialog = host.appWindow(page, "Level up");
  await dialog.getByLabel("Class").selectOption({ label: "Rogue" });
  await dialog.getByRole("button", { name: "OK" }).click();
  await expect(sheet).toContainText("ECL 6");
  await expect(sheet.getByLabel("Luck")).toHaveValue("14");
});

test("the GM rolls up a character, attacks with a monster and awards XP", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await host.createDocument(gm, "Actor", "Wren", "character");
  await sheet.getByRole("button", { name: "Roll up a character" }).click();
  const dialog = host.appWindow(gm, "Roll up a character");
  await dialog.getByLabel("Race").selectOption({ label: "Human" });
  await dialog.getByLabel("Class").selectOption({ label: "Fighter" });
  await table.script(gm, Array(24).fill(4));
  await dialog.getByRole("button", { name: "OK" }).click();
  await expect(sheet).toContainText("Fighter 1");
  await expect(sheet.getByLabel("Luck")).toHaveValue("2");
  await expect(sheet.getByRole("group", { name: "AC" })).toContainText("17");
  await sheet.getByRole("heading", { name: "Skills" }).getByRole("button", { name: "From the list" }).click();
  await host.appWindow(gm, "Add a skill").getByRole("button", { name: "OK" }).click();
  await expect(sheet.getByRole("button", { name: "Balance −5" })).toBeVisible();
  await host.closeWindows(gm);

  await host.target(gm, "Brunna");
  const ogre = await host.openTokenSheet(gm, "Orc captain");
  await expect(ogre).toContainText("60% to hit Brunna.");
  await table.screenshot(ogre, "kim-sheet-foe");
  await host.closeWindows(gm);

  await (await host.showTab(gm, "Actors")).getByRole("button", { name: "Party", exact: true }).click();
  await gm.getByRole("button", { name: "Award XP" }).click();
  const award = host.appWindow(gm, "Award XP");
  await award.getByLabel("What became of it").first().selectOption("killed");
  // 1,500 for the captain and a quarter of the rest, among four, and 250 for each of five levels.
  await expect(award.getByRole("row", { name: /Pip/ })).toContainText("1699");
  await table.screenshot(award, "kim-award");
  await award.getByRole("button", { name: "Give the award" }).click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Pip").system.kim.xp)).toBe(11699);
});

test("a fallen character's sheet says so, and offers the check to stabilise", async ({ table }) => {
  const page = await table.join("Player 2");
  await host.closeWindows(page);
  const sheet = await host.openSheet(page, "Sael");
  const notice = sheet.locator(".hb-notice");
  const fallTo = (hp) =>
    page.evaluate((hp) => game.actors.getName("Sael").update({ "system.hp.value": hp }).then(Boolean), hp);
  await fallTo(-3);
  await expect(notice).toContainText("Dying");
  await table.screenshot(sheet, "kim-sheet-dying");
  await table.script(page, [20]);
  await notice.getByRole("button", { name: "Stabilise" }).click();
  await expect(notice).toContainText("no longer bleeding");
  await fallTo(-10);
  await expect(notice).toHaveText("Dead at −10 hit points.");
  await fallTo(0);
  await expect(notice).toHaveCount(0);
});
