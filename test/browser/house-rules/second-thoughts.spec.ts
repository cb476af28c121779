import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { button, card, openParty, systemOf, tab, world } from "./support.ts";

const stateOf = (page, id: string) => page.evaluate((id) => game.settings.get("housebox", `${id}.state`), id);

test("Undo on a party card takes back the milestone and the quest", async ({ table }) => {
  await table.start({ world: world({ oswin: { system: { party: { away: true } } } }) });
  const gm = await table.join("Gamemaster");
  const party = await openParty(gm);
  const reached = async () => (await stateOf(gm, "tempo")).reached;
  await button(party, "Start Quest").click();
  await expect(card(gm, "The quest begins")).toBeVisible();
  await table.script(gm, [6, 6, 1, 1]);
  await button(party, "Milestone").click();
  await expect(card(gm, "1 of about 8")).toContainText("gains an Action Point");
  await button(party, "Milestone").click();
  await expect.poll(reached).toBe(2);

  await button(card(gm, "1 of about 8"), "Undo").click();
  await expect(host.notifications(gm)).toContainText("Undo the later cards first");
  expect((await systemOf(gm, "Brand")).tempo.points).toBe(5);

  // Nobody gained at the second milestone, so its card holds nothing but the count.
  await button(card(gm, "2 of about 8"), "Undo").click();
  await expect(button(card(gm, "2 of about 8"), "Apply again")).toBeVisible();
  await button(card(gm, "1 of about 8"), "Undo").click();
  await expect.poll(reached).toBe(0);
  expect((await systemOf(gm, "Brand")).tempo.points).toBe(4);

  await button(card(gm, "The quest begins"), "Undo").click();
  await expect.poll(() => stateOf(gm, "party")).toMatchObject({ underway: false });
  await button(card(gm, "The quest begins"), "Apply again").click();
  await expect.poll(() => stateOf(gm, "party")).toMatchObject({ underway: true });
});

test("an Action Point rerolls the turn's Focus die, and then that roll too", async ({ table }) => {
  await table.start({ world: world({ oswin: { system: { tempo: { points: 2 } } } }) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  await table.script(gm, [6, 1, 1, 1]);
  await host.trackerButton(gm, "Begin Combat");
  await table.script(player, [2, 6]);
  await button(card(player, "Still without Focus"), "Reroll for 1 AP: Oswin").click();
  await expect.poll(async () => (await systemOf(gm, "Oswin")).tempo.points).toBe(1);
  await table.screenshot(card(player, "Still without Focus"), "focus-reroll");
  await button(card(player, "Still without Focus"), /^Reroll/).click();
  await expect.poll(() => systemOf(gm, "Oswin")).toMatchObject({ tempo: { points: 0 }, focus: { focused: true } });
});

test("an Action Point rerolls the side's initiative, until the first turn ends", async ({ table }) => {
  const settings = { "housebox.whitebox.rules.focus": false };
  await table.start({ world: world({ brand: { system: { tempo: { points: 3 } } } }), settings });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const state = () =>
    gm.evaluate(() => {
      const { turns, combatant } = game.combat;
      const { points } = game.actors.getName("Brand").system.tempo;
      return `${turns.map(({ initiative }) => initiative).join("")}, ${combatant?.name}, ${points} AP`;
    });
  const reroll = () => button(card(player, "Initiative"), "Reroll for 1 AP: Brand").click();
  await table.script(gm, [2, 4, 1, 6]);
  await host.trackerButton(gm, "Begin Combat");
  await expect.poll(state).toBe("4222, Ogre, 3 AP");
  await reroll();
  await expect.poll(state).toBe("4111, Ogre, 2 AP");
  await expect(card(player, "Initiative")).toContainText("Brand rerolled");
  await reroll();
  await expect.poll(state).toBe("6664, Brand, 1 AP");
  await expect(card(player, "Initiative")).toContainText("First to act: Party");
  await expect(button(card(player, "Initiative"), "Undo")).toHaveCount(0);
  await button(card(gm, "Initiative"), "Undo").click();
  await expect.poll(state).toBe("4111, Ogre, 2 AP");

  await table.script(gm, [3, 5]);
  await host.trackerButton(gm, "Next Round");
  await expect.poll(state).toBe("5333, Ogre, 2 AP");
  await host.trackerButton(gm, "Next Turn");
  await expect.poll(() => player.evaluate(() => game.combat.turn)).toBe(1);
  await reroll();
  await expect(host.notifications(player)).toContainText("The moment for that has passed.");
  expect(await state()).toBe("5333, Brand, 2 AP");
});

test("a reroll that the GM's client refuses is explained to the player, and can be asked for again", async ({
  table,
}) => {
  const settings = { "housebox.whitebox.rules.focus": false };
  await table.start({ world: world({ brand: { system: { tempo: { points: 1 } } } }), settings });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  await table.script(gm, [2, 4, 6]);
  await host.trackerButton(gm, "Begin Combat");
  const reroll = button(card(player, "Initiative"), "Reroll for 1 AP: Brand");
  await expect(reroll).toBeVisible();
  // The point goes just as the request arrives, and the player's page has not yet heard.
  const showPoints = (points) =>
    gm.evaluate((points) => {
      const brand = game.actors.getName("Brand");
      brand.updateSource({ "system.tempo.points": points });
      brand.prepareData();
    }, points);
  await showPoints(0);
  await reroll.click();
  await expect(card(player, "Not done")).toContainText("Brand has no Action Point");
  await showPoints(1);
  await reroll.click();
  await expect(card(player, "Initiative")).toContainText("First to act: Party");
  await expect.poll(async () => (await systemOf(gm, "Brand")).tempo.points).toBe(0);
});

test("any member's Action Point rerolls the party's surprise die, and not the foes'", async ({ table }) => {
  const oswin = { system: { tempo: { points: 1 } } };
  await table.start({ world: world({ brand: { system: { tempo: { points: 2 } } }, oswin }) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const points = async (name) => (await systemOf(gm, name)).tempo.points;
  await table.script(gm, [1, 5, 2, 1, 6]);
  await button(await openParty(gm), "Surprise").click();
  const surprise = card(player, "Surprise");
  await expect(button(surprise, "Reroll")).toHaveCount(1);
  await button(surprise, "Reroll").click();
  await expect(surprise.locator(".hb-die")).toHaveText(["2", "5"]);
  await expect.poll(() => points("Brand")).toBe(1);
  // Paying for a reroll does not make the foes' die his.
  await expect(button(surprise, "Reroll")).toHaveCount(1);
  await button(surprise, "Reroll").click();
  await expect(surprise.locator(".hb-die")).toHaveText(["1", "5"]);
  await expect.poll(() => player.evaluate(() => game.actors.getName("Brand").system.tempo.points)).toBe(0);
  await button(surprise, "Reroll").click();
  await expect(surprise.locator(".hb-die")).toHaveText(["6", "5"]);
  await expect(surprise.locator(".hb-verdict")).toHaveText(/^Neither|^Nobody/);
  await expect.poll(() => points("Oswin")).toBe(0);
  await expect(button(surprise, "Reroll")).toHaveCount(0);
});

test("a deleted target stops the reroll of an attack on it, and not of a save made beside it", async ({ table }) => {
  await table.start({ world: world({ brand: { system: { tempo: { points: 2 } } } }) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const sheet = host.appWindow(player, "Brand");
  await host.target(player, "Ogre");
  await table.script(player, [2, 3, 19]);
  await button(sheet.locator(".hb-attack"), "Long sword").click();
  await expect(card(player, "Long sword")).toBeVisible();
  await sheet.locator(".hb-stat.hb-roll", { hasText: "Save" }).click();
  await expect(card(player, "Failed")).toBeVisible();
  await gm.evaluate(() => canvas.scene.tokens.getName("Ogre").delete().then(Boolean));
  await expect(host.token(player, "Ogre")).toHaveCount(0);

  await button(card(player, "Long sword"), "Reroll").click();
  await expect(host.notifications(player)).toContainText("The target has been deleted");
  await button(card(player, "Failed"), "Reroll").click();
  await expect(card(player, "Brand rerolled").locator(".hb-verdict")).toHaveText("Saved");
  await expect.poll(async () => (await systemOf(gm, "Brand")).tempo.points).toBe(1);
});

test("a reroll that is refused, since the weapon has gone, leaves the hit standing", async ({ table }) => {
  await table.start({ world: world({ brand: { system: { tempo: { points: 2 } } } }) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const ogre = () => gm.evaluate(() => canvas.scene.tokens.getName("Ogre").actor.system.hp.value);
  const unhurt = await ogre();
  await host.target(player, "Ogre");
  await table.script(player, [18, 3]);
  await button(host.appWindow(player, "Brand").locator(".hb-attack"), "Long sword").click();
  await expect.poll(ogre).toBeLessThan(unhurt);
  const hurt = await ogre();
  await player.evaluate(() => game.user.character.items.getName("Long sword").delete().then(Boolean));
  await button(card(player, "Long sword"), "Reroll").first().click();
  await expect(host.notifications(player, "warning")).toHaveCount(1);
  await expect.poll(ogre).toBe(hurt);
  await expect(button(card(gm, "Long sword"), "Undo")).toBeVisible();
  expect((await systemOf(gm, "Brand")).tempo.points).toBe(2);
});

test("a save on another player's card is rerolled if the GM agrees", async ({ table }) => {
  const changes = { mira: { system: { cards: { hand: ["2C"] } } }, brand: { system: { tempo: { points: 1 } } } };
  await table.start({ world: world(changes) });
  const [gm, caster, victim] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  const brand = async () => {
    const { hp, tempo } = await systemOf(gm, "Brand");
    return { lost: hp.max - hp.value, points: tempo.points };
  };
  await table.script(caster, [6, 6, 3, 3, 4, 1]);
  await caster.evaluate(async () => {
    const [mira, target] = ["Mira", "Brand"].map((name) => game.actors.getName(name));
    await game.housebox.whitebox.castCard(mira, "2C", { targets: [target] });
  });
  await expect.poll(brand).toEqual({ lost: 4, points: 1 });

  const reroll = button(card(victim, "Two of Clubs"), "Reroll");
  const question = host.appWindow(gm, "Asks to roll again");
  await reroll.click();
  await expect(question).toContainText("Player 2 asks to reroll on “Two of Clubs”, a card from Player 1");
  await button(question, "Cancel").click();
  await expect(question).toHaveCount(0);
  await expect(card(victim, "Not done")).toContainText("The GM said no.");
  await expect(card(caster, "Not done")).toHaveCount(0);
  expect(await brand()).toEqual({ lost: 4, points: 1 });

  await table.script(gm, [20]);
  await reroll.click();
  await button(question, "Go ahead").click();
  await expect.poll(brand).toEqual({ lost: 2, points: 0 });
  expect((await systemOf(gm, "Mira")).cards).toMatchObject({ hand: [], play: [{ code: "2C" }] });
  await expect(card(caster, "Two of Clubs")).toContainText("Brand rerolled");
});

test("side quests come from the GM's edited copy of a table, and Loot from the GM's formula", async ({ table }) => {
  await table.start({ world: world({ brand: { system: { elements: { rewards: 1 } } } }) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  await button(await host.openPack(gm, "Side Quests"), /^Import .*Earth/).click();
  await expect.poll(() => gm.evaluate(() => game.tables.size)).toBe(1);
  await gm.evaluate(async () => {
    const [copy] = game.tables.contents;
    const rows = copy.results.map(({ id }) => ({ _id: id, description: "<p>Win back the mill.</p>" }));
    await copy.updateEmbeddedDocuments("TableResult", rows);
  });
  const sheet = await tab(host.appWindow(player, "Brand"), "Quest");
  await button(sheet, /Draw/).click();
  await expect(sheet.locator(".hb-side-quest")).toContainText("Win back the mill.");

  await host.closeWindows(gm);
  await host.openSettingsMenu(gm, "Choose the game");
  await gm.locator("#hb-switch-elements summary").click();
  const loot = gm.getByLabel("Loot, in gold");
  await loot.fill("LEVEL times four");
  await loot.press("Tab");
  await expect(host.notifications(gm, "warning")).toContainText("cannot be read");
  await loot.fill("100 + (LEVEL*4)^2");
  await loot.press("Tab");
  await expect(button(sheet, "Loot, 116 gp")).toBeVisible();
});

test("a human made before the kicker was rolled for rolls it from the sheet", async ({ table }) => {
  await table.start({ world: world(), settings: { "housebox.kicker.method": "middle" } });
  const player = await table.join("Player 1");
  const { max } = (await systemOf(player, "Mira")).hp;
  await table.script(player, [6, 1, 5]);
  await button(host.appWindow(player, "Mira"), "Roll the kicker").click();
  await expect.poll(async () => (await systemOf(player, "Mira")).hp).toMatchObject({ value: max + 2, max: max + 2 });
  await expect(button(host.appWindow(player, "Mira"), "Roll the kicker")).toHaveCount(0);
});

test("Undo on a dungeon turn puts the clock back", async ({ table }) => {
  await table.start({ world: world() });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => void (await game.housebox.whitebox.dungeonTurn()));
  expect((await stateOf(gm, "clock")).turn).toBe(1);
  await button(host.lastMessage(gm), "Undo").click();
  await expect.poll(async () => (await stateOf(gm, "clock")).turn).toBe(0);
});
