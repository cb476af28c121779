import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { button, card, openParty, systemOf, tab, world } from "./support.ts";

test.use({ setup: { world: world({ oswin: { system: { party: { away: true } } } }) } });

test("a whole quest, from Start Quest to a side quest's reward", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const caster = await table.join("Player 1");
  const fighter = await table.join("Player 2");
  const party = await openParty(gm);
  const brand = await host.openSheet(fighter, "Brand");
  const points = brand.getByRole("spinbutton", { name: "Action Points" });
  let face = "";

  await test.step("Start Quest deals cards, points and secret side quests", async () => {
    await party.getByLabel("The quest's name").fill("The ogre's cave");
    await party.getByLabel("The quest's name").press("Enter");
    // Mira draws the last five cards of the deck, a Jack among them. Then come the two side quests.
    await table.scriptUniform(gm, [0.999, 0.999, 0.999, 0.999, 0.999, 0.2, 0.2]);
    await button(party, "Start Quest").click();
    await expect(points).toHaveValue("4");
    await expect(card(fighter, "The ogre's cave")).toContainText("Defeat a monster that has a name.");
    await expect(card(caster, "The ogre's cave")).toContainText("Solve a puzzle");
    expect(await caster.content()).not.toContain("Defeat a monster");
    expect(await fighter.content()).not.toContain("Solve a puzzle");
    const { hand } = (await systemOf(gm, "Mira")).cards;
    await expect(party.getByRole("listitem").filter({ hasText: "Mira" }).first()).toContainText("5 in hand");
    face = hand.find((code) => code.startsWith("J"));
    await table.screenshot(party, "party-sheet");
  });

  await test.step("the fight brings Focus, and Mira casts a Jack", async () => {
    await table.script(gm, [6, 1, 4, 4]);
    await host.trackerButton(gm, "Begin Combat");
    await expect(button(brand, "Focus")).toHaveAttribute("aria-pressed", "true");
    await expect(host.combatant(fighter, "Mira")).toContainText("Focus");
    await host.target(caster, "Ogre");
    const mira = await host.openSheet(caster, "Mira");
    await table.script(caster, [6, 6]);
    await mira.locator(`[data-card="${face}"] .hb-cast`).click();
    await expect(mira.locator(`.hb-played[data-card="${face}"]`)).toHaveAttribute("data-state", "upright");
  });

  await test.step("a missed Vicious Strike is rerolled into a hit", async () => {
    const before = (await systemOf(gm, "Ogre")).hp.value;
    await button(brand, /^Vicious Strike/).click();
    await expect(card(fighter, "Vicious Strike")).toContainText("keeps Focus");
    await host.target(fighter, "Ogre");
    await table.script(fighter, [2]);
    await button(brand, /^Long sword/).click();
    await expect(card(caster, "Long sword")).toContainText("Miss");
    await expect(button(card(caster, "Long sword"), "Reroll")).toHaveCount(0);
    await table.script(fighter, [17, 2, 3]);
    await button(card(fighter, "Long sword"), "Reroll").click();
    await expect(card(caster, "Long sword")).toContainText("Brand rerolled");
    await expect(points).toHaveValue("3");
    // 2 on the sword, 3 for Vicious Strike, 1 for Strength and 1 for Sulfur.
    await expect.poll(async () => (await systemOf(gm, "Ogre")).hp.value).toBe(before - 7);
    await table.script(fighter, [5]);
    await button(card(fighter, "Long sword"), "Reroll").nth(1).click();
    await expect(points).toHaveValue("2");
    await expect.poll(async () => (await systemOf(gm, "Ogre")).hp.value).toBe(before - 10);
    await table.screenshot(fighter, "reroll");
  });

  await test.step("a milestone gives a point and ends the +1", async () => {
    await button(brand, "+1 AC").click();
    await expect(button(brand, "+1 AC")).toHaveAttribute("aria-pressed", "true");
    await table.script(gm, [4, 4]);
    await button(party, "Milestone").click();
    await expect(card(fighter, "1 of about 8")).toContainText("Loses +1 AC");
    await expect(points).toHaveValue("2");
    await expect(button(brand, "+1 AC")).toHaveAttribute("aria-pressed", "false");
    await expect(button(card(gm, "1 of about 8"), "Reroll")).toHaveCount(0);
  });

  await test.step("End Quest rewards the fulfilled side quest", async () => {
    await party.getByRole("checkbox", { name: /^Fulfilled by Brand/ }).check();
    await expect((await tab(brand, "Quest")).getByRole("checkbox", { name: /^Fulfilled/ })).toBeChecked();
    await button(party, "End Quest").click();
    await button(card(fighter, "The quest ends"), "Brand: Loot, 16 gp").click();
    await expect.poll(async () => (await systemOf(gm, "Brand")).whitebox.coins.gp).toBe(30);
    await expect(button(card(fighter, "The quest ends"), /^Brand:/)).toHaveCount(0);
    await expect(card(caster, "The quest ends")).toContainText("Not fulfilled: Solve a puzzle");
    expect(await caster.content()).not.toContain("Defeat a monster");
  });
});
