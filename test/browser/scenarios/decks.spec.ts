/** A caster's deck needs no setting up, stays one whole deck, and keeps its secrets. */
import { CODES } from "../../../src/house-rules/cards/deck.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import * as s from "./support.ts";

const POTENCY = { A: 1, 2: 1, 3: 1, 4: 2, 5: 3, 6: 2, 7: 3, 8: 3, 9: 3, 10: 3, J: 5, Q: 3, K: 3 };

const sheetOf = (page) => host.appWindow(page, "Mira");
const without = (...codes) => CODES.filter((code) => !codes.includes(code));

async function setOwnership(gm, levels) {
  await gm.evaluate(async (levels) => {
    const ownership = Object.fromEntries(Object.entries(levels).map(([name, n]) => [game.users.getName(name).id, n]));
    await game.actors.getName("Mira").update({ ownership });
  }, levels);
}

test("a plain player draws, chooses, plays and reshuffles, and so does the caster's next owner", async ({ table }) => {
  await s.startWith(table, [s.caster({ discards: without("AD") })]);
  const [gm, first, second] = await s.joinAll(table, "Gamemaster", "Player 1", "Player 2");
  async function drawAndPlay(page, code, name) {
    await table.scriptUniform(page, [Math.max(0, without("AD").indexOf(code) + 0.5) / 51]);
    await s.button(sheetOf(page), "Draw").click();
    await s.button(s.held(page, code), name).click();
    const choice = host.appWindow(page, name);
    await expect(choice).toBeVisible();
    await expect(gm.locator(".hb-dialog")).toHaveCount(0);
    await table.script(page, [6, 6]);
    await s.button(choice, "Cast").click();
    await expect(page.locator(`.hb-played[data-card="${code}"]`)).toHaveAttribute("data-state", "upright");
  }

  await drawAndPlay(first, "AD", "Ace of Diamonds");
  await setOwnership(gm, { "Player 1": 0, "Player 2": 3 });
  await host.openSheet(second, "Mira");
  await drawAndPlay(second, "2D", "Two of Diamonds");
  await expect(sheetOf(second)).toContainText("Discards 0");
  await gm.close();
  await second.waitForFunction(() => !game.users.activeGM);
  await s.button(sheetOf(second), "Draw").click();
  await s.expectValue(first, "Mira", "cards.hand").toHaveLength(1);
  expect(table.server.refusals).toEqual([]);
});

test("copies of a caster each hold one whole deck of their own, and a short deck is reshuffled", async ({ table }) => {
  const piles = { hand: ["2H", "3H"], play: [{ code: "4D", suit: "D" }], discards: without("2H", "3H", "4D", "KS") };
  await s.startWith(table, [s.caster(piles)], { tokens: [] });
  const gm = await table.join("Gamemaster");
  await host.entryMenu(gm, "Mira", "Duplicate");
  await gm.waitForFunction(() => game.actors.size === 2);
  await gm.evaluate(async () => {
    const mira = game.actors.getName("Mira");
    const blank = await Actor.create({ name: "Blank", type: "character" });
    await blank.importFromJSON(JSON.stringify({ ...mira.toCompendium(), name: "Imported" }));
    const tokens = ["Twin", "Spare"].map((name) => ({ name, actorId: mira.id, actorLink: false }));
    await canvas.scene.createEmbeddedDocuments("Token", tokens);
  });
  await host.tokenMenu(gm, "Spare", "Delete");

  const names = ["Twin", "Imported", "Mira (Copy)", "Mira"];
  const decks = () => Promise.all(names.map((name) => s.valueOf(gm, name, "cards")));
  for (const [index, name] of names.entries()) {
    const before = await decks();
    expect(before[index], name).toMatchObject(piles);
    await s.run(gm, "cards.drawCard", name, { count: 3 });
    const after = await decks();
    const { hand, play, discards } = after[index];
    // The last card comes first, and the discards are shuffled back for the other two.
    expect([hand.slice(0, 3), play.length, discards]).toEqual([["2H", "3H", "KS"], 1, []]);
    expect(new Set([...hand, "4D"]).size).toBe(6);
    expect(after.toSpliced(index, 1)).toEqual(before.toSpliced(index, 1));
  }
  await expect((await host.openSheet(gm, "Mira")).locator(".hb-felt-piles")).toContainText("46");
});

test("an unlinked copy's deck stays whole when the caster that it was copied from draws", async ({ table }) => {
  await s.startWith(table, [s.caster({ hand: ["2D"] })], { tokens: [] });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    const twin = { name: "Twin", actorId: game.actors.getName("Mira").id, actorLink: false };
    await canvas.scene.createEmbeddedDocuments("Token", [twin]);
  });
  await s.run(gm, "cards.dealCard", "Mira", { card: "5H" });
  expect(await s.valueOf(gm, "Twin", "cards.hand")).toEqual(["2D"]);
  await s.run(gm, "cards.dealCard", "Twin", { card: "7C" });
  await s.run(gm, "cards.moveCard", "Mira", { card: "7C", to: "discards" });
  expect(await s.valueOf(gm, "Twin", "cards")).toMatchObject({ hand: ["2D", "7C"], discards: [] });
});

test("another player learns nothing of a hand, with Limited or with Observer rights", async ({ table }) => {
  await s.startWith(table, [s.caster({ hand: ["QS"], play: [{ code: "4D", suit: "D" }] })]);
  const [gm, owner, other] = await s.joinAll(table, "Gamemaster", "Player 1", "Player 2");
  const secrets = /\b(QS|AH)\b|Q♠|A♥|Queen of Spades|Ace of Hearts/;
  await table.scriptUniform(owner, [(without("QS", "4D").indexOf("AH") + 0.5) / 50]);
  await s.button(sheetOf(owner), "Draw").click();
  await expect(host.lastMessage(owner)).toContainText("Ace of Hearts");
  await expect(host.lastMessage(other)).toContainText("draws a card");

  await setOwnership(gm, { "Player 2": 1 });
  const sheet = await host.openSheet(other, "Mira");
  await expect(sheet.locator(".hb-limited")).toBeVisible();
  await expect(sheet.locator(".hb-felt")).toHaveCount(0);
  expect(await s.mentions(other, secrets)).toEqual([]);

  await setOwnership(gm, { "Player 2": 2 });
  await expect(sheet.getByAltText("A face-down card")).toHaveCount(2);
  await expect(sheet.getByAltText("Four of Diamonds")).toBeVisible();
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    expect(await s.mentions(other, secrets)).toEqual([]);
  }
  // There is no order to show: the cards that have not been drawn are stored nowhere.
  const stored = JSON.stringify(table.server.world.actors[0].system.cards);
  expect(CODES.filter((code) => stored.includes(`"${code}"`)).sort()).toEqual(["4D", "AH", "QS"]);
});

test("all 52 cards do their own work once, and a King in play repeats nothing", async ({ table }) => {
  const mira = s.caster({ hand: CODES, checkBonus: 20 }, { hp: { value: 1, max: 999 } });
  await s.startWith(table, [mira, s.monster("Ogre", 500, { max: 999 })]);
  const gm = await table.join("Gamemaster");
  await table.script(gm, Array(2000).fill(1));
  const done = await gm.evaluate(async (codes) => {
    const [mira, ogre] = canvas.scene.tokens.map(({ actor }) => actor);
    const results = {};
    for (const card of codes) {
      const before = ogre.system.hp.value;
      await game.housebox.whitebox.castCard(mira, card, { targets: [ogre.uuid] });
      const play = mira.system.cards.play.map(({ code, barrier }) => [code, barrier.length > 0]);
      results[card] = { moved: ogre.system.hp.value - before, play };
      await mira.update({ "system.cards": { play: [], discards: [...mira.system.cards.discards, card] } });
    }
    return results;
  }, CODES);
  for (const code of CODES) {
    const [rank, suit] = [code.slice(0, -1), code.at(-1)];
    // With every die a 1, a Heart heals and a Club wounds by its potency.
    const moved = { H: POTENCY[rank], C: -POTENCY[rank] }[suit] ?? 0;
    expect(done[code], code).toEqual({ moved, play: [[code, suit === "D" && rank !== "K"]] });
  }
  await expect(host.messages(gm)).toHaveCount(52);

  await s.run(gm, "cards.moveCard", "Mira", { card: "KH", to: "upright" });
  await table.script(gm, [6, 1]);
  await host.trackerButton(gm, "Begin Combat");
  await s.upkeepHasRun(gm, 1, "Mira");
  await s.edit(gm, "Mira", { "system.hp.temp": 0 });
  await gm.evaluate(() => game.combat.combatant.update({ "flags.world.moved": true }).then(Boolean));
  await s.step(gm, "Next Turn", "1 Ogre");
  await s.upkeepHasRun(gm, 1, "Ogre");
  expect(await s.valueOf(gm, "Mira", "hp.temp")).toBe(0);
  await table.script(gm, [1, 1, 6, 1]);
  await host.trackerButton(gm, "Next Turn");
  await s.upkeepHasRun(gm, 2, "Mira");
  await expect(s.cardsWith(gm, "Start of turn")).toHaveCount(2);
  expect(await s.valueOf(gm, "Mira", "hp.temp")).toBeGreaterThan(0);
});
