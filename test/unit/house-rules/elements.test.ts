import { describe, expect, it } from "vitest";
import { powersOf } from "../../../src/house-rules/elements/powers";
import { lootOf, rewardsFor } from "../../../src/house-rules/elements/reward-choices";
import { whitebox } from "../../../src/rulesets/whitebox";
import { host, keysOf, table, weapon } from "./support";

const ready = { focus: { focused: true }, tempo: { points: 3 } };
const use = (game, actor, args, options = {}) => game.act("elements.useElement", actor, args, options);

describe("side quests", () => {
  it("are drawn without a die on the card, and named only to their owner", async () => {
    const game = table();
    const hero = game.hero(["elements/earth"]);
    const card = await game.act("party.startQuest", null, {}, { host, picks: [1] });
    expect(game.data(hero, "elements").sideQuests).toMatchObject([{ text: "Defeat a monster that has a name." }]);
    const naming = card.lines.filter((line) => JSON.stringify(line).includes("Defeat"));
    expect(naming.map(({ only }) => only)).toEqual([{ owners: hero.uuid }]);
  });

  it("do not stop the quest when a table is broken", async () => {
    const game = table();
    const hero = game.hero([{ type: "element" }]);
    expect(keysOf(await game.act("party.startQuest", null))).toContain("elements.refusal.noTable");
    expect(game.data(hero, "tempo").points).toBe(4);
  });

  it("can be shared with each other character once", async () => {
    const game = table();
    const [fire, friend] = [game.hero(["elements/fire"], ready, "Ember"), game.hero()];
    await expect(use(game, fire, { power: "Share Quest" })).rejects.toThrow("nothingToShare");
    await game.act("elements.drawSideQuest", fire, { text: "Lead the charge" });
    const [{ action, args }] = (await use(game, fire, { power: "Share Quest" })).buttons;
    await game.act(action, friend, args);
    expect(game.data(friend, "elements").sideQuests).toMatchObject([{ text: "Lead the charge", from: "Ember" }]);
    for (const actor of [friend, fire]) await expect(game.act(action, actor, args)).rejects.toThrow("joined");
    expect(game.data(fire, "tempo").points).toBe(2);
  });

  it("earn one reward each if fulfilled, and only languages outlast the quest", async () => {
    const game = table();
    const sideQuests = [{ text: "a", fulfilled: true }, { text: "b" }];
    const gains = ["map", "language", "favor"].map((kind) => ({ kind, text: kind }));
    const hero = game.hero([], { elements: { sideQuests, gains } });
    await game.context(null).host.setWorld({ id: "party" }, { underway: true });
    await game.act("party.endQuest", null);
    expect(game.data(hero, "elements")).toMatchObject({ sideQuests: [], gains: [{ kind: "language" }], rewards: 1 });
  });
});

describe("rewards", () => {
  it("are paid once each", async () => {
    const game = table();
    const hero = game.hero([], { level: 3, elements: { rewards: 3 }, whitebox: { scores: { str: 18, dex: 9 } } });
    const claim = (args, options = {}) => game.act("elements.claimReward", hero, args, options);
    await expect(claim({ reward: "longHaul", score: "str" })).rejects.toThrow("elements.refusal.score");
    await claim({ reward: "longHaul" }, { answers: [{ score: "dex" }] });
    await claim({ reward: "loot" });
    await claim({ reward: "actionHero" });
    await expect(claim({ reward: "loot" })).rejects.toThrow("noReward");
    expect(game.now(hero).system).toMatchObject({
      whitebox: { scores: { dex: 10 }, coins: { gp: 48 } },
      tempo: { headStart: 2 },
    });
  });

  it("can read Loot the other way", () => {
    const game = table({ settings: { elements: { loot: "(LEVEL*4)^2" } } });
    expect(lootOf(game.hero([], { level: 3 }), game.gameState)).toBe(144);
  });

  it("shrink to what a game has", async () => {
    const game = table({ rules: { tempo: false } }, { ...whitebox, gold: undefined, raiseScore: undefined });
    const hero = game.hero(["elements/water"], { elements: { rewards: 1 } });
    expect(rewardsFor(hero, game.gameState).map(({ reward }) => reward)).toEqual(["loot", "magicItem"]);
    expect(powersOf(hero, game.gameState).map(({ name }) => name)).toEqual(["Know Creature"]);
    expect(keysOf(await game.act("elements.claimReward", hero, { reward: "loot" }))).toEqual(["elements.noteGold"]);
  });
});

describe("powers", () => {
  it.each([
    [1, 1, "hostile"],
    [2, 3, "negative"],
    [3, 3, "uncertain"],
    [4, 5, "positive"],
    [6, 6, "enthusiastic"],
  ])("records Status with a reaction of %i + %i", async (first, second, reaction) => {
    const game = table();
    const hero = game.hero(["elements/air"], { ...ready, level: 2 });
    await use(
      game,
      hero,
      { power: "Status" },
      { answers: [{ form: "favor", text: "The duke" }], dice: [first, second], host },
    );
    expect(game.data(hero, "elements").gains).toEqual([{ kind: "favor", text: "The duke", level: 8, reaction }]);
    expect(game.data(hero, "tempo").points).toBe(2);
  });

  it.each([
    ["wandering", 2],
    ["wandering", 6],
    ["fixed", 8],
    ["favor", 11],
  ])("refuses a %s NPC of level %i at level 4", async (form, level) => {
    const game = table();
    const hero = game.hero(["elements/air"], { ...ready, level: 4 });
    await expect(use(game, hero, { power: "Status", form, level })).rejects.toThrow("elements.refusal.level");
  });

  it("asks again for a level that Status cannot reach", async () => {
    const game = table();
    const hero = game.hero(["elements/air"], ready);
    const answers = [{ form: "fixed", text: "Hob", level: 9 }, { level: 2 }];
    await use(game, hero, { power: "Status" }, { answers, dice: [3, 3], host });
    expect(game.data(hero, "elements").gains).toMatchObject([{ kind: "fixed", text: "Hob", level: 2 }]);
  });

  it("whispers what Know Creature finds, and finds nothing after a save", async () => {
    const game = table();
    const [lucky, unlucky] = [1, 2].map(() => game.hero(["elements/water"], ready));
    await expect(use(game, lucky, { power: "Know Creature" })).rejects.toThrow("oneTarget");
    const targets = [game.foe()];
    const known = await use(game, lucky, { power: "Know Creature" }, { targets, dice: [1] });
    expect(known.only).toEqual({ owners: lucky.uuid });
    expect(known.lines[0].text.data).toEqual({ value: 7, max: 9 });
    expect(keysOf(await use(game, unlucky, { power: "Know Creature" }, { targets, dice: [20] }))).not.toContain(
      "elements.know.hp",
    );
    expect(game.data(unlucky, "focus").focused).toBe(false);
  });

  it("gives a commanded ally a button for its weapon", async () => {
    const game = table();
    const ally = game.hero([weapon()]);
    const { buttons } = await use(game, game.hero(["elements/fire"], ready), { power: "Command" }, { targets: [ally] });
    expect(buttons).toMatchObject([{ actor: ally.uuid, args: { item: ally.items[0].id } }]);
  });

  it("spends nothing on a power until the GM has written it", async () => {
    const game = table();
    await expect(use(game, game.hero(["elements/earth"], ready), { power: "2" })).rejects.toThrow("elements.unwritten");
    const powers = [{ name: "Stand firm", cost: "focus", text: "Nothing moves you." }];
    const hero = game.hero([{ type: "element", system: { elements: { powers } } }], ready);
    expect(keysOf(await use(game, hero, { power: "Stand firm" }))).toContain("Nothing moves you.");
    expect(game.data(hero, "focus").focused).toBe(false);
  });
});
