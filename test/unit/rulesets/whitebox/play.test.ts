import { describe, expect, test, vi } from "vitest";
import { findAction } from "../../../../src/engine/in-play";
import { underName } from "../../../../src/engine/upkeep";
import { confirmDeed } from "../../../../src/mechanics/hit-points/fallen";
import { damage } from "../../../../src/mechanics/hit-points/hit-points";
import { buyKit } from "../../../../src/rulesets/whitebox/builder/kit";
import sheet from "../../../../src/rulesets/whitebox/sheet";
import { cardTable, FAILS, SURE } from "../../house-rules/cards/table";
import { table } from "../../house-rules/support";
import { item } from "../../support/pretend";
import { baseGame, refusal } from "./support";

describe("the fallen", () => {
  const DEEDS = [
    "whitebox.attack",
    "whitebox.turnUndead",
    "whitebox.trySkill",
    "spells.castSpell",
    "treasure.useMagicItem",
    "cards.castCard",
    "cards.pushWithCard",
    "focus.spendFocus",
    "tempo.boost",
    "elements.useElement",
    "lights.kindle",
  ];

  test.each([
    ["dead", { hp: { value: -2, max: 9 } }, 1],
    ["dying", { hp: { value: 0, max: 9 } }, 1],
    ["put to sleep", { lasting: { entries: [{ name: "Sleep", condition: "asleep" }] } }, 1],
    ["well", {}, 0],
  ])("someone who is %s", async (_, system, questions) => {
    const game = table();
    const hero = game.hero([], system);
    for (const name of DEEDS) {
      const ask = vi.fn();
      await confirmDeed(findAction(game.gameState, name), hero, { gameState: game.gameState, ask });
      expect(ask, name).toHaveBeenCalledTimes(questions);
    }
  });

  test("a Heart does not raise the dead", async () => {
    const { game, cast, bran, hp } = cardTable(["5H"]);
    game.apply({ changes: [damage.on(bran, { amount: 22 })] });
    const card = await cast("5H", [...SURE, 3, 3, 3], [bran]);
    expect(hp(bran).value).toBe(-2);
    expect(card.lines.map(({ text }) => text.key)).toContain("fallen.notHealed");
  });

  test("the dead take no share", async () => {
    const game = baseGame();
    const party = [game.hero(), game.hero({ hp: -2, max: 9 })];
    await game.act("referee.shareOut", null, { xp: 100, gold: 20 });
    expect(party.map((each) => game.now(each).system.whitebox.coins.gp)).toEqual([20, 0]);
    expect(game.now(party[1]).system.whitebox.xp).toBe(0);
  });

  test("the dead earn no reward and draw no side quest", async () => {
    const game = table();
    const elements = { sideQuests: [{ text: "Find the well", fulfilled: true }] };
    const hero = game.hero(["elements/air"], { hp: { value: -2, max: 9 }, elements });
    await game.upkeep("questEnd", hero);
    expect(game.data(hero, "elements")).toMatchObject({ rewards: 0, sideQuests: [] });
    await expect(game.act("elements.drawSideQuest", hero)).rejects.toMatchObject(refusal("elements.refusal.dead"));
  });
});

describe("who sees what", () => {
  test.each([
    [{ skill: "secretDoors" }, true],
    [{ skill: "listen" }, true],
    [{ skill: "thievery" }, true],
    [{ skill: "listen", openly: true }, false],
    [{ skill: "openDoors" }, false],
  ])("%j is blind: %s", async (args, blind) => {
    const game = baseGame();
    expect((await game.act("whitebox.trySkill", game.hero({ is: "thief" }), args, { dice: [1] })).blind).toBe(blind);
  });

  test("surprise from a wanderer's whispered card is public", async () => {
    const source = { title: "", only: "gm" };
    expect((await baseGame().act("referee.rollSurprise", null, {}, { dice: [1, 6], source })).only).toBe("all");
  });

  test("a name heads only lines that its reader may see", () => {
    const only = { owners: "Actor.mira" };
    expect(underName({ name: "Mira" }, [{ text: "7♣", only }])[0].only).toEqual(only);
    expect(underName({ name: "Mira" }, [{ text: "7♣", only }, { text: "Rested" }])[0].only).toBeUndefined();
  });
});

describe("lights", () => {
  const torches = (system) => ({ from: "whitebox-equipment/torches", system });

  test("torches that are set down cannot be lit", async () => {
    const game = baseGame();
    await expect(game.act("lights.kindle", game.hero({ has: [torches({ equipped: false })] }))).rejects.toMatchObject(
      refusal("lights.noFuel.torch"),
    );
  });

  test("every stack can be lit from", async () => {
    const game = baseGame();
    const hero = game.hero({ has: [torches({ quantity: 1 }), torches({ quantity: 2 })] });
    for (let lit = 0; lit < 3; lit++) await game.act("lights.kindle", hero);
    expect(game.now(hero).items.slice(-2)).toMatchObject([{ system: { quantity: 0 } }, { system: { quantity: 0 } }]);
  });

  test.each([
    ["night", 48],
    ["day", 144],
  ])("a %s's rest passes %i turns, and burns them out", async (rest, turns) => {
    const game = baseGame();
    const hero = game.hero({ has: ["torches"] });
    await game.act("lights.kindle", hero);
    await game.act("party.restParty", null, { rest });
    expect(game.now(hero).system.lights.torch).toBe(0);
    expect((await game.act("clock.dungeonTurn")).title.data.turn).toBe(turns + 1);
  });
});

test("coins that would slow their bearer are named on the card", async () => {
  const game = baseGame();
  game.hero();
  const { lines } = await game.act("referee.shareOut", null, { gold: 6120 });
  expect(lines.at(-1).text).toMatchObject({ key: "inventory.stopped", data: { from: 12, to: 0 } });
});

test("each of a Queen's rolls names its target", async () => {
  const { game, mira, ogre, ghoul } = cardTable(["QC"]);
  const context = game.context(mira, { dice: [...SURE, 1, 2, 3, FAILS, FAILS], targets: [ogre, ghoul] });
  const roll = vi.spyOn(context.dice, "roll");
  await game.act("cards.castCard", mira, { card: "QC" }, { dice: context.dice, targets: [ogre, ghoul] });
  expect(roll.mock.calls.flatMap(([, { label }]) => label.data?.target ?? [])).toEqual(["Ogre", "Ghoul"]);
});

test("a level's roll shows the bonus in its total", async () => {
  const game = baseGame();
  const hero = game.hero({ born: "human", hp: 4, xp: 2000 });
  const { dice } = game.context(hero, { dice: [4, 5] });
  const roll = vi.spyOn(dice, "roll");
  await game.act("whitebox.levelUp", hero, {}, { dice });
  expect(roll.mock.calls[0][1].parts).toContainEqual(
    expect.objectContaining({ label: { key: "kicker.name" }, value: 3 }),
  );
  expect(game.now(hero).system.hp.max).toBe(12);
});

test("with the kicker switched off, nobody is above their maximum or has a wound to bind", async () => {
  const game = baseGame({ rules: { kicker: false } });
  const hero = game.hero({ born: "human", hp: 10, max: 7, bindable: 2 });
  expect(hero.system.hp).toMatchObject({ value: 7, max: 7 });
  await expect(game.act("whitebox.bindWounds", hero)).rejects.toMatchObject(refusal("whitebox.wounds.nothingToBind"));
});

test("an Ability has a place on a character's sheet", () => {
  const game = baseGame();
  const panel = sheet.find(({ template }) => template === "rulesets/whitebox/abilities");
  const actor = game.hero({ has: [{ type: "ability", name: "Second sight" }] });
  expect(panel.shows({ actor })).toBe(true);
  expect(panel.context({ actor }).abilities).toMatchObject([{ name: "Second sight" }]);
});

test("with Qualities switched off, Salt is not above his maximum", () => {
  const salt = (qualities, value) =>
    table({ rules: { qualities } }).hero(["qualities/salt"], { hp: { value, max: 7 } });
  const { max } = salt(true, 7).system.hp;
  expect(max).toBeGreaterThan(7);
  expect(salt(false, max).system.hp).toMatchObject({ value: 7, max: 7 });
});

test("a GM's class has a kit, by the names on its sheet", async () => {
  const dagger = item("whitebox-equipment/dagger");
  const library = { items: async (type) => (type === "weapon" ? [dagger] : []) };
  const bard = item({ type: "class", system: { whitebox: { kit: ["DAGGER", "Lute"] } } });
  expect(await buyKit(library, bard, 30)).toEqual({
    items: [dagger],
    left: 30 - dagger.system.cost,
    unknown: ["Lute"],
  });
});
