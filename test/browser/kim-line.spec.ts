import * as host from "./support/host.ts";
import { active, button, card, health, openLine, pick, place, token, turnTo } from "./support/line.ts";
import { expect, test } from "./support/table.ts";

test.use({ setup: { world: "kim" } });

test("a GM and two players play two rounds on the Line", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  const brunna = await table.join("Player 1");
  const pip = await table.join("Player 2");
  const [gmLine, brunnaLine, pipLine] = [await openLine(gm), await openLine(brunna), await openLine(pip)];
  await expect(button(gmLine, /chip, Active/)).toHaveCount(0);

  await test.step("Pip engages the captain, and they fight over her attack", async () => {
    await turnTo(gmLine, "Pip");
    await expect(active(pipLine, "Pip")).toHaveCount(3);
    await host.drag(token(pipLine, "Pip"), place(pipLine, "Orc captain"));
    await expect(token(place(brunnaLine, "Orc captain"), "Pip")).toBeVisible();
    await expect(active(gmLine, "Pip")).toHaveCount(2);

    // 4 + 9 against a flat-footed 15. Luck makes it 16, Block 17, and Luck again 21.
    await table.script(pip, [4, 3]);
    await button(pipLine, /^Attack Orc captain/).click();
    await expect(card(pip).locator(".hb-verdict")).toHaveText("Miss, so far");
    await expect(card(brunna)).toContainText("Pip may still change this.");
    await expect(button(card(brunna), /Spend/)).toHaveCount(0);
    await expect(card(pip)).not.toContainText("Orc captain’s AC");
    await table.screenshot(card(pip), "kim-war");
    const cards = await pip.locator(".chat-log .hb-card:visible").count();
    await button(card(pip), "Spend Luck (83%)").click();
    await expect(card(gm).locator(".hb-verdict")).toHaveText("Hit, so far");
    await expect(health(gmLine, "Orc captain")).toHaveText("45/45");
    await table.script(gm, [2]);
    await button(card(gm), "Spend Block (83%)").click();
    await table.script(pip, [5, 4, 1, 2, 3]);
    await button(card(pip), "Spend Luck (100%)").click();

    // The captain is at his cap of one point, so the rapier and three flare dice land.
    await expect(card(brunna).locator(".hb-verdict")).toHaveText("Hit");
    await expect(health(gmLine, "Orc captain")).toHaveText("35/45");
    await expect(pip.locator(".chat-log .hb-card:visible")).toHaveCount(cards);
    await table.screenshot(card(gm), "kim-war-settled");
  });

  await test.step("Brunna joins her, by keyboard, and does not flank on arrival", async () => {
    await turnTo(pipLine, "Orc captain");
    await turnTo(gmLine, "Brunna");
    await place(brunnaLine, "Orc captain").getByRole("button", { name: "Orc captain" }).press("Enter");
    await button(brunnaLine, /^Engage Orc captain/).press("Enter");
    await expect(token(gmLine, "Brunna")).toHaveAccessibleName("Brunna’s token on Orc captain");
    await expect(place(pipLine, "Orc captain")).toContainText("2 of 5");
  });

  await test.step("Brunna takes a shot meant for Sael", async () => {
    await turnTo(brunnaLine, "Orc raider");
    await pick(gmLine, "Sael");
    await table.script(gm, [14]);
    await button(gmLine, /^Attack Sael/).click();
    await expect(token(place(pipLine, "Sael"), "Orc raider")).toBeVisible();
    await table.script(brunna, [2, 3]);
    await button(card(brunna), "Take the shot: Brunna").click();
    await expect(card(pip)).toContainText("Brunna takes the shot for Sael.");
    await expect(health(gmLine, "Brunna")).toHaveText("43/52");
    await expect(health(gmLine, "Sael")).toHaveText("21/21");
    await expect(active(gmLine, "Brunna")).toHaveCount(1);
    await turnTo(gmLine, "Sael", "Orc scout", "Odo", "Ogre");
    await host.drag(token(gmLine, "Ogre"), place(gmLine, "Odo"));
    await expect(token(brunnaLine, "Ogre")).toHaveAccessibleName("Ogre’s token on Odo, at reach");
  });

  await test.step("in the second round Pip flanks, and provokes by leaving", async () => {
    await button(gmLine, "End turn").click();
    await expect(pipLine.getByRole("heading", { name: "Round 2" })).toBeVisible();
    await expect(token(pipLine, "Pip")).toHaveAccessibleName("Pip’s token on Orc captain, flanking");
    await expect(button(pipLine, /^Attack Orc captain/)).toContainText("+10");
    await pick(pipLine, "Ogre");
    await table.screenshot(pip, "kim-line-player");
    await button(pipLine, "Engage Ogre 10 ft, provokes").click();
    await expect(card(pip)).toContainText("Orc captain gets an attack of opportunity.");
    await expect(button(card(pip), "Attack of opportunity")).toHaveCount(0);

    await table.script(gm, [10, 3]);
    await button(card(gm), "Attack of opportunity").click();
    await expect(button(card(pip), /Spend Block/)).toBeVisible();
    await button(card(gm), "Let it stand").click();
    await expect(health(pipLine, "Pip")).toHaveText("18/27");
  });

  await test.step("the round plays out, and a reload loses nothing", async () => {
    await turnTo(gmLine, "Orc captain", "Brunna", "Orc raider", "Sael", "Orc scout", "Odo", "Ogre");
    await table.reload(brunna);
    const again = await openLine(brunna);
    await expect(token(place(again, "Ogre"), "Pip")).toBeVisible();
    await expect(token(again, "Brunna")).toHaveAccessibleName("Brunna’s token on Orc captain");
    await expect(active(again, "Pip")).toHaveCount(2);
    for (const page of [gm, pip]) expect(await table.diceLeft(page)).toEqual([]);
  });
});

test("a hidden combatant is nowhere on a player's Line, and the GM can overrule", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  await gm.evaluate(() => game.combat.combatants.find(({ name }) => name === "Ogre").update({ hidden: true }));
  const [gmLine, line] = [await openLine(gm), await openLine(player)];
  await turnTo(gmLine, "Pip");

  await host.drag(token(line, "Sael"), place(line, "Orc scout"));
  await expect(host.notifications(player)).toContainText("It is not Sael’s turn.");
  await button(gmLine, "Overrule").click();
  await host.drag(token(gmLine, "Sael"), place(gmLine, "Orc scout"));
  await expect(token(place(line, "Orc scout"), "Sael")).toBeVisible();
  await host.drag(token(gmLine, "Ogre"), place(gmLine, "Pip"));
  await expect(token(place(gmLine, "Pip"), "Ogre")).toBeVisible();
  await expect(line.getByRole("listitem")).toHaveCount(7);
  expect(await line.innerHTML()).not.toMatch(/ogre/i);
  await expect(health(line, "Orc captain")).toHaveCount(0);
});

test("effect chips count down, and an area catches the tokens on its cards", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const line = await openLine(gm);
  await turnTo(line, "Pip");
  await host.drag(token(line, "Pip"), place(line, "Orc raider"));
  await pick(line, "Brunna");
  await button(line, "Add a chip").click();
  const dialog = host.appWindow(gm, "Effect chip for Brunna");
  await dialog.getByLabel("Name").fill("Haste");
  await dialog.getByLabel("Colour").selectOption("blue");
  await dialog.getByLabel("Rounds").fill("2");
  await dialog.getByLabel("Changes").selectOption("speed");
  await dialog.getByLabel("By", { exact: true }).fill("30");
  await dialog.getByLabel("Name").press("Enter");
  await expect(place(line, "Brunna").locator(".hb-board-effect i")).toHaveText("2");
  await turnTo(line, "Orc captain", "Brunna");
  await expect(place(line, "Brunna").locator(".hb-board-effect i")).toHaveText("1");
  await expect(active(line, "Brunna")).toHaveCount(6);

  await turnTo(line, "Orc raider", "Sael");
  await button(line, "Area").click();
  await pick(line, "Orc raider");
  await pick(line, "Orc scout");
  await button(line, "Spare Pip").click();
  await table.screenshot(gm, "kim-line-area");
  // Five dice of fire, then two saves that no Block could matter to.
  await table.script(gm, [4, 4, 4, 4, 4, 2, 3]);
  await button(line, /^Fireball/).click();
  await expect(place(line, "Orc raider")).toContainText("Out of the fight");
  await expect(place(line, "Orc scout")).toContainText("Out of the fight");
  await expect(health(line, "Pip")).toHaveText("27/27");
  await expect(token(place(line, "Pip"), "Pip")).toBeVisible();
  await button(line, "Area").click();
  await table.screenshot(line, "kim-line");
});
