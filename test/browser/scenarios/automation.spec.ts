/** Whoever is online, and however many of them, each thing happens once. */
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import * as s from "./support.ts";

test("with two GMs and two owners a turn starts once, and still once after the first GM leaves", async ({ table }) => {
  const play = [
    { code: "5H", suit: "H", state: "upright", potency: 2 },
    { code: "7C", suit: "C", state: "delayed" },
  ];
  const mira = { ...s.caster({ play }), owner: "Player 2" };
  await s.startWith(table, [mira, s.monster("Orc")], { users: [{ name: "Assistant", role: "assistant" }] });
  const [gm, assistant, owner, other] = await s.joinAll(table, "Gamemaster", "Assistant", "Player 1", "Player 2");

  async function turnStartsOnce(referee, round) {
    await s.upkeepHasRun(owner, round, "Orc");
    await s.edit(owner, "Mira", { "system.hp.temp": 0 });
    await table.script(referee, [1, 6]);
    await s.step(referee, "Next Turn", `${round} Mira`);
    await s.upkeepHasRun(other, round, "Mira");
    await s.button(host.appWindow(owner, "Mira"), "Draw").click();
    await s.expectValue(other, "Mira", "cards.hand").toHaveLength(round);
    expect(await table.diceLeft(referee)).toEqual([6]);
    const card = s.cardsWith(other, new RegExp(`Start of turn\\s*Round ${round}`));
    await expect(card).toHaveCount(1);
    await expect(card.locator('.hb-change[data-state="applied"]')).toHaveText([/2 temporary HP/]);
    await expect(s.cardsWith(other, "draws a card")).toHaveCount(round);
  }

  await table.script(gm, [1, 6]);
  await host.trackerButton(gm, "Begin Combat");
  await turnStartsOnce(gm, 1);

  await gm.close();
  await assistant.waitForFunction(() => game.user.isActiveGM);
  await table.script(assistant, [1, 1, 6]);
  await host.trackerButton(assistant, "Next Turn");
  await turnStartsOnce(assistant, 2);
  expect(table.server.refusals).toEqual([]);
});

test("a GM in two tabs applies a player's damage once, and starts the next turn once", async ({ table }) => {
  await s.startWith(table, [s.BRAND, s.monster("Orc"), s.monster("Troll", 10, { max: 30, regenerates: 3 })], {
    combat: {
      combatants: [
        { token: "brand", initiative: 6 },
        { token: "orc", initiative: 1 },
        { token: "troll", initiative: 1 },
      ],
    },
  });
  const [laptop, tablet, player] = await s.joinAll(table, "Gamemaster", "Gamemaster", "Player 1");
  await host.trackerButton(tablet, "Begin Combat");
  await s.upkeepHasRun(player, 1, "Brand");
  table.server.delayWrites(40);

  await host.target(player, "Orc");
  await table.script(player, [15, 3]);
  await s.button(host.appWindow(player, "Brand"), "Long sword").click();
  await s.expectHp(player, "Orc").toBe(6);
  await host.trackerButton(player, "End Turn");
  for (const page of [laptop, tablet, player]) {
    await s.upkeepHasRun(page, 1, "Troll");
    await s.expectHp(page, "Orc").toBe(6);
    await s.expectHp(page, "Troll").toBe(13);
    await expect(s.cardsWith(page, "Start of turn")).toHaveCount(1);
  }
  expect(table.server.refusals).toEqual([]);
});

test("with no GM a player's own business works, and damage to a monster waits for a click", async ({ table }) => {
  const hero = { ...s.BRAND, system: { whitebox: { xp: 2000 }, cards: { caster: true, hand: ["3D"] } } };
  await s.startWith(table, [hero, s.monster("Orc", 10, { hd: { count: 3 } })]);
  const player = await table.join("Player 1");
  const sheet = host.appWindow(player, "Brand");

  await table.script(player, [20]);
  await sheet.locator(".hb-stat.hb-roll", { hasText: "Save" }).click();
  await expect(s.verdict(player)).toHaveText("Saved");
  await sheet.getByRole("button", { name: "Level up" }).click();
  await host.appWindow(player, "Level up").getByRole("button", { name: "reach level 2" }).click();
  await s.expectValue(player, "Brand", "level").toBe(2);
  await table.script(player, [6, 6]);
  await s.button(s.held(player, "3D"), /^Cast/).click();
  await s.expectValue(player, "Brand", "cards.play").toMatchObject([{ code: "3D", state: "upright" }]);

  await host.target(player, "Orc");
  await table.script(player, [15, 3]);
  await s.button(sheet, "Long sword").click();
  const row = (page) => s.cardsWith(page, "Hit for 4").locator(".hb-change");
  await expect(row(player)).toHaveAttribute("data-state", "pending");
  await expect(row(player)).toContainText("A GM can apply this later");

  const gm = await table.join("Gamemaster");
  // Writes to one actor keep their order, so anything replayed on joining would land before this does.
  await s.run(gm, "core.damage", null, { amount: 1, targets: ["Orc"] });
  await s.expectHp(player, "Orc").toBe(9);
  await expect(s.button(row(gm), "Apply")).toBeVisible();
  await s.button(row(player), "Apply").click();
  await s.expectHp(gm, "Orc").toBe(5);
  expect(table.server.refusals).toEqual([]);
});

test("players meet no permission error from a monster's wounds or from the tracker", async ({ table }) => {
  const goblins = Array(6).fill("goblin");
  const actors = [s.BRAND, s.monster("Goblin", 10, { max: 20, regenerates: 1 })];
  await s.startWith(table, actors, { tokens: ["brand", ...goblins], combat: { combatants: ["brand"] } });
  const [gm, player] = await s.joinAll(table, "Gamemaster", "Player 1");
  const hit = async () => {
    await table.script(player, [15, 3]);
    await s.button(host.appWindow(player, "Brand"), "Long sword").click();
  };

  await test.step("the GM's client applies a hit on a goblin that the player does not own", async () => {
    await host.target(player, "Goblin");
    await hit();
    await s.expectHp(player, "Goblin").toBe(6);
  });

  await test.step("where damage waits for its owner, the player is not offered Apply", async () => {
    await gm.evaluate(() => game.settings.set("housebox", "core.applyEffects", "onClick").then(Boolean));
    await player.waitForFunction(() => game.settings.get("housebox", "core.applyEffects") === "onClick");
    await hit();
    await expect(host.lastMessage(player).locator(".hb-change")).toHaveAttribute("data-state", "pending");
    await expect(host.lastMessage(player).getByRole("button", { name: /Apply|Half|Double/ })).toHaveCount(0);
    await s.button(host.lastMessage(gm), "Apply").click();
    await s.expectHp(player, "Goblin").toBe(2);
  });

  await test.step("six monsters join, and the player who is last ends the round", async () => {
    await host.addCombatants(gm, "Goblin");
    await expect(host.combatant(player, "Goblin")).toHaveCount(6);
    await table.script(gm, [1, 6, 1, 6, 3]);
    await host.trackerButton(gm, "Begin Combat");
    await s.upkeepHasRun(gm, 1, "Goblin");
    await gm.evaluate(() => game.combat.update({ turn: 6 }).then(Boolean));
    await s.upkeepHasRun(player, 1, "Brand");
    await host.trackerButton(player, "End Turn");
    await s.upkeepHasRun(player, 2, "Goblin");
    await s.expectTurn(player).toBe("2 Goblin");
    await s.expectHp(player, "Goblin").toBe(4);
    await expect(s.cardsWith(player, "First to act")).toHaveCount(2);
    await expect(s.cardsWith(player, "Start of turn")).toHaveCount(2);
    expect(await table.diceLeft(gm)).toEqual([3]);
  });
  await expect(host.notifications(player)).toHaveCount(0);
  expect(table.server.refusals).toEqual([]);
});
