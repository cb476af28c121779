/** Stand-ins that make the calls which each module's source makes. test/hud plays the real Token Action HUD. */
import { expect, test } from "../support/table.ts";
import * as s from "./support.ts";

function standIns() {
  Object.assign(window, { thrown: [], played: [], land: null });
  game.modules.set("autoanimations", { active: true });
  window.AutomatedAnimations = {
    playAnimation: (source, item, { targets, hitTargets }) =>
      played.push([source.name, item.name, targets.map(({ name }) => name), hitTargets.length]),
  };
  game.dice3d = { waitFor3DAnimationByMessageID: () => (window.landing ??= new Promise((done) => (land = done))) };
  Hooks.on("createChatMessage", (message) => {
    // As it is set to throw secret rolls too.
    const decision = { willTrigger3DRoll: message.rolls.length > 0 };
    Hooks.callAll("diceSoNiceMessagePreProcess", message.id, decision);
    message._dice3danimating = decision.willTrigger3DRoll;
    if (decision.willTrigger3DRoll) thrown.push(message.id);
  });
}

test("results wait for 3D dice, secret dice are not thrown, and a module that breaks stops nothing", async ({
  table,
}) => {
  await s.startWith(table, [s.BRAND, s.monster("Goblin", 20)]);
  const [gm, player] = await s.joinAll(table, "Gamemaster", "Player 1");
  for (const page of [gm, player]) await page.evaluate(standIns);

  await table.script(player, [15, 4]);
  const attack = s.run(player, "whitebox.attack", "Brand", { targets: ["Goblin"] });
  await expect.poll(() => gm.evaluate(() => Boolean(land))).toBe(true);
  expect(await s.valueOf(gm, "Goblin", "hp.value")).toBe(20);
  for (const page of [gm, player]) await page.evaluate(() => land?.());
  const id = await attack;
  await s.expectHp(gm, "Goblin").toBe(15);
  await player.evaluate(() => land?.());
  await expect.poll(() => player.evaluate(() => played)).toEqual([["Brand", "Long sword", ["Goblin"], 1]]);

  const secret = await s.run(player, "whitebox.trySkill", "Brand", { skill: "listen" });
  expect([await gm.evaluate(() => thrown), await player.evaluate(() => thrown)]).toEqual([[id, secret], [id]]);

  const warned = player.waitForEvent("console", (line) => line.text().includes("listener to housebox.action failed"));
  await player.evaluate(() => (AutomatedAnimations = {}));
  await gm.evaluate(() => (game.dice3d = {}));
  await table.script(player, [15, 4]);
  await s.run(player, "whitebox.attack", "Brand", { targets: ["Goblin"] });
  await s.expectHp(gm, "Goblin").toBe(10);
  await warned;

  const translated = await gm.evaluate(() => {
    const given = {};
    Hooks.callAll("babele.init", {
      registerConverters: (converters) => Object.assign(given, converters),
      registerMapping: (mapping) => Object.assign(given, mapping),
    });
    const powers = [{ name: "Bite", outcomes: [{ type: "call", what: "Venom" }] }, { name: "Venom" }];
    return given[given.Actor.powers.converter](powers, { Venom: { name: "Gift" } });
  });
  expect(translated).toMatchObject([{ name: "Bite", outcomes: [{ what: "Gift" }] }, { name: "Gift" }]);
});

test("Item Piles is told this game's coins, and the paths that it reads exist", async ({ table }) => {
  await s.startWith(table, [s.BRAND]);
  const gm = await table.join("Gamemaster");
  const [missing, coins] = await gm.evaluate(() => {
    const API = {
      CURRENCIES: [{ data: { path: "system.lighthack.gold" } }],
      addSystemIntegration: (given) => (API.given = given),
      setCurrencies: (list) => (API.CURRENCIES = list),
    };
    game.itempiles = { API };
    Hooks.callAll("item-piles-ready");
    const { ITEM_QUANTITY_ATTRIBUTE, ITEM_PRICE_ATTRIBUTE, ITEM_SIMILARITIES, ITEM_FILTERS } = API.given;
    const paths = [
      ITEM_QUANTITY_ATTRIBUTE,
      ITEM_PRICE_ATTRIBUTE,
      ...ITEM_SIMILARITIES,
      ...ITEM_FILTERS.map(({ path }) => path),
    ];
    const brand = game.actors.getName("Brand");
    const read = foundry.utils.getProperty;
    return [
      paths.filter((path) => read(brand.items.getName("Long sword"), path) === undefined),
      API.CURRENCIES.map(({ abbreviation, exchangeRate, data }) => [
        abbreviation,
        exchangeRate,
        typeof read(brand, data.path),
      ]),
    ];
  });
  const mayDrop = (identified) =>
    Hooks.call("item-piles-preDropItemDetermined", null, null, { item: { system: { identified } } });
  expect([await gm.evaluate(mayDrop, true), await gm.evaluate(mayDrop, false)]).toEqual([true, false]);
  const mayTake = (identified) =>
    ["TransferItems", "TransferAllItems", "TransferEverything", "SplitItemPileContent", "TradeItems"].map((name) =>
      Hooks.call(`item-piles-pre${name}`, null, { itemDeltas: [{ item: {} }, { item: { system: { identified } } }] }),
    );
  expect(await gm.evaluate(mayTake, true)).toEqual(Array(5).fill(true));
  expect(await gm.evaluate(mayTake, false)).toEqual(Array(5).fill(false));
  expect(missing).toEqual([]);
  expect(coins).toEqual([
    ["{#} gp", 1, "number"],
    ["{#} sp", 0.1, "number"],
    ["{#} cp", 0.01, "number"],
  ]);
});
