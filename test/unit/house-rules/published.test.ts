/** The worked example of each published rule. */
import { describe, expect, test } from "vitest";
import { modifiersOf } from "../../../src/engine/game-state";
import { vitality } from "../../../src/mechanics/hit-points/hit-points";
import { counterOf } from "../../../src/mechanics/powers/changes";
import { xpEarned } from "../../../src/mechanics/progression/award";
import { rollHitDice } from "../../../src/mechanics/progression/levels";
import { newcomer } from "../../../src/mechanics/progression/new-character";
import { rollSave } from "../../../src/mechanics/save/save";
import { loadOf, movementOf } from "../../../src/rulesets/whitebox/load";
import { slotsAt } from "../../../src/rulesets/whitebox/spells/slots";
import {
  attack,
  blade,
  effects,
  fight,
  gear,
  hero,
  hp,
  initiative,
  orc,
  quantity,
  said,
  under,
  use,
} from "./published-support";

const state = (game, who) => vitality(game.now(who), game.gameState);
const answer = (value, rest = {}) => ({ answers: [{ answer: value }], ...rest });

describe("combat", () => {
  test("a splintered shield stops a blow, and not an arrow", async () => {
    const game = under("splintered-shields");
    const bran = hero(game, { hp: 4, items: [gear("shield")] });
    await attack(game, orc(game, { items: [blade("1d8", ["missile"])] }), bran, [19, 1]);
    expect(hp(game, bran)).toBe(3);
    await game.click(await attack(game, orc(game), bran, [19, 7]), 0);
    expect([hp(game, bran), quantity(game, bran, "shield")]).toEqual([3, 0]);
  });

  test("a fighter cleaves as often as their level allows, and a cleric once", async () => {
    const game = under("cleave");
    for (const [job, free] of [
      ["fighter", 2],
      ["cleric", 1],
    ]) {
      const who = hero(game, { job, level: 3 });
      let card = await attack(game, who, orc(game, { hp: 4 }), [19, 5]);
      for (let blow = 0; blow < free; blow++)
        card = await game.click(card, "whitebox.attack", { targets: [orc(game, { hp: 4 })], dice: [19, 5] });
      expect(card.buttons).toEqual([]);
    }
  });

  test("a two-hander keeps the better of two rolls", async () => {
    const game = under("two-handed-damage");
    const foe = orc(game);
    await attack(game, hero(game, { items: [blade("1d6", ["twoHanded"])] }), foe, [19, 2, 5]);
    expect(hp(game, foe)).toBe(15);
  });

  test("the d30 stands in for one die, once a session", async () => {
    const game = under("order-of-the-d30");
    const [bran, foe] = [hero(game), orc(game, { hp: 40 })];
    await use(game, bran, "Order of the d30", answer("Damage"));
    await attack(game, bran, foe, [19, 22]);
    expect(hp(game, foe)).toBe(18);
    await expect(attack(game, bran, foe, [19, 22])).rejects.toThrow("A d6 cannot show 22");
    await expect(use(game, bran, "Order of the d30", answer("Damage"))).rejects.toThrow("noneLeft");
  });

  test("a weapon that is favoured twice has +2", async () => {
    const game = under("favoured-weapon");
    const bran = hero(game, { level: 4, items: [gear("battle-axe"), blade()] });
    for (const typed of ["Battle axe", "battle axes"]) await use(game, bran, "Favoured weapon", answer(typed));
    const added = (weapon) => modifiersOf(game.gameState, game.now(bran), "hit", { weapon }).map(({ value }) => value);
    expect(bran.items.slice(1).map(added)).toEqual([[1, 1], []]);
    await expect(use(game, bran, "Favoured weapon", answer("Blade"))).rejects.toThrow("noneLeft");
  });

  test("a natural 20 deals the most, but not a wolf's", async () => {
    const game = under("maximum-damage");
    const [bran, foe] = [hero(game, { hp: 30, items: [blade("1d8")] }), orc(game)];
    await attack(game, bran, foe, [20]);
    await attack(game, foe, bran, [20]);
    await attack(game, orc(game, { kinds: ["animal"] }), bran, [20, 1]);
    expect([hp(game, foe), hp(game, bran)]).toEqual([12, 21]);
  });

  test("a helmet is ruined to stop a natural 20", async () => {
    const game = under(["maximum-damage", "helmet-stops-a-critical"]);
    const bran = hero(game, { items: [gear("helmet")] });
    expect((await attack(game, orc(game), bran, [19, 1])).buttons).toEqual([]);
    await game.click(await attack(game, orc(game), bran, [20]), 0);
    expect([hp(game, bran), quantity(game, bran, "helmet")]).toEqual([7, 0]);
  });

  test("half the orcs fall, and 6 on the dice is panic", async () => {
    const game = under("graded-morale");
    const [bran, ...orcs] = [hero(game), ...Array.from({ length: 8 }, () => orc(game, { hp: 1 }))];
    fight(game, bran, ...orcs);
    await attack(game, bran, orcs[0], [19, 1]);
    expect(said(await attack(game, bran, orcs[1], [19, 1, 6, 2]))).toContain("The rest fight on.");
    await attack(game, bran, orcs[2], [19, 1]);
    expect(said(await attack(game, bran, orcs[3], [19, 1, 3, 3]))).toContain("The rest panic.");
  });
});

describe("initiative", () => {
  test("two fumbles make a 4 count as 2, for one round", async () => {
    const game = under("fumbles-slow-the-side");
    const [bran, other, foe] = [hero(game), hero(game), orc(game)];
    fight(game, bran, other, foe);
    for (const pair of [
      [bran, bran],
      [bran, other],
    ]) {
      for (const who of pair) await attack(game, who, foe, [1]);
      expect(await initiative(game, [4, 3])).toEqual([2, 2, 3]);
    }
    expect(await initiative(game, [4, 3])).toEqual([4, 4, 3]);
  });

  test("the party wins a tie", async () => {
    const game = under("ties-go-to-the-party");
    fight(game, hero(game), hero(game), orc(game));
    expect(await initiative(game, [4, 4])).toEqual([4.5, 4.5, 4]);
    expect(await initiative(game, [3, 4])).toEqual([3, 3, 4]);
  });

  test("a poleaxe goes last and deals 1 more", async () => {
    const game = under("heavy-and-slow");
    const [slow, foe] = [hero(game, { items: [blade("1d6", ["twoHanded"])] }), orc(game)];
    fight(game, slow, hero(game), foe);
    expect(await initiative(game, [5, 2])).toEqual([1, 5, 2]);
    await attack(game, slow, foe, [19, 4]);
    expect(hp(game, foe)).toBe(15);
  });
});

describe("wounds", () => {
  test("a 9 knocks out the helmeted for 1d12 rounds, and kills the bare-headed", async () => {
    const game = under("death-and-dismemberment");
    const [helmeted, bare] = [hero(game, { hp: 2, items: [gear("helmet")] }), hero(game, { hp: 2 })];
    await attack(game, orc(game), helmeted, [19, 8, 4, 5, 5]);
    expect([hp(game, helmeted), effects(game, helmeted)]).toEqual([1, [["Knocked out", 5]]]);
    await attack(game, orc(game), helmeted, [19, 8, 2, 2]);
    expect([hp(game, helmeted), state(game, helmeted)]).toEqual([0, "dying"]);
    await attack(game, orc(game), bare, [19, 8, 4, 5]);
    expect(state(game, bare)).toBe("dead");
  });

  test("at level 2, −2 is alive and −3 is dead", async () => {
    const game = under("negative-hit-points", "whitebox", { settings: { whitebox: { dying: false } } });
    const bran = hero(game, { hp: 3, level: 2 });
    await attack(game, orc(game), bran, [19, 5]);
    await game.upkeep("roundEnd", bran);
    expect([hp(game, bran), state(game, bran)]).toEqual([-2, "dying"]);
    await attack(game, orc(game), bran, [19, 1]);
    expect(state(game, bran)).toBe("dead");
  });

  test("an eye is given for a life", async () => {
    const game = under("a-limb-for-a-life");
    const bran = hero(game, { hp: 2 });
    await game.click(await attack(game, orc(game), bran, [19, 6]), 0, answer("left eye"));
    expect([hp(game, bran), effects(game, bran)]).toEqual([1, [["Lost: left eye", 0]]]);
  });

  test("wine heals once a day", async () => {
    const game = under("dutch-courage");
    const bran = hero(game, { hp: 2, max: 8, items: [gear("wine", { quantity: 2 })] });
    await use(game, bran, "Dutch courage", { dice: [4] });
    expect([hp(game, bran), quantity(game, bran, "wine")]).toEqual([6, 1]);
    await expect(use(game, bran, "Dutch courage")).rejects.toThrow("noneLeft");
  });

  test("a d8 and a Constitution of +1 give five surges, and a night gives one back", async () => {
    const game = under("healing-surges", "kim");
    const system = { hp: { value: 1, max: 19 }, kim: { scores: { con: 12 } } };
    const who = game.add({ system, items: [{ type: "class", system: { kim: { hitDie: 8, levels: 1 } } }] });
    await use(game, who, "Healing surge");
    expect(game.now(who).system.hp).toMatchObject({ value: 6, max: 20 });
    for (let surge = 1; surge < 5; surge++) await use(game, who, "Healing surge");
    await expect(use(game, who, "Healing surge")).rejects.toThrow("notNow");
    await game.upkeep("rest", who);
    expect(counterOf(game.now(who), "surges")).toBe(4);
  });
});

describe("saves and magic", () => {
  const spell = (slug) => ({
    from: `whitebox-spells/${slug}`,
    system: { spells: { prepared: 1, magicUser: slug === "invisibility" ? 2 : 1 } },
  });
  const mage = (game, slug, more = {}) => hero(game, { job: "magic-user", items: [spell(slug)], ...more });
  const cast = (game, who, target, dice) =>
    game.act(
      "spells.castSpell",
      who,
      { item: who.items[1].id },
      { targets: [target], dice, host: { items: async () => [] } },
    );
  const spent = (game, who) => game.now(who).items[1].system.spells.spent;

  test("a thief saves against a trap on 13", async () => {
    const game = under("saves-by-class");
    const thief = hero(game, { job: "thief" });
    const made = async (face, tags) => (await rollSave(game.context(thief, { dice: [face] }), thief, { tags })).made;
    expect([await made(13, ["trap"]), await made(12, ["trap"]), await made(14, []), await made(15, [])]).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test("a save against Intelligence 16 is at −1, once", async () => {
    const game = under("potent-casters");
    const [caster, foe] = [mage(game, "charm-person", { whitebox: { scores: { int: 16 } } }), orc(game)];
    const total = async (tags) => (await rollSave(game.context(foe, { dice: [15] }), foe, { tags, foe: caster })).total;
    expect([await total(["spell"]), await total(["spell", "magicUser"]), await total(["poison"])]).toEqual([
      14, 15, 15,
    ]);
  });

  test("a 7 puts a second-level spell off, and a 5 loses it", async () => {
    const game = under("roll-to-cast");
    const [late, lost, foe] = [
      mage(game, "invisibility", { level: 3 }),
      mage(game, "invisibility", { level: 3 }),
      hero(game),
    ];
    expect(said(await cast(game, lost, foe, [2, 3]))).toContain("is lost");
    const card = await cast(game, late, foe, [3, 4]);
    expect([spent(game, lost), spent(game, late), effects(game, foe)]).toEqual([1, 1, []]);
    await game.click(card, "powers.landPower", { targets: [foe] });
    expect(effects(game, foe)).toHaveLength(1);
  });

  test("Intelligence 16 gives a second spell", () => {
    const game = under("bonus-spell");
    const slots = (int, level) =>
      slotsAt(mage(game, "sleep", { whitebox: { scores: { int } } }), level, game.gameState);
    expect([slots(16, 1), slots(14, 1), slots(16, 2)]).toEqual([2, 1, 0]);
  });

  test("an arrow spoils Sleep in that round alone", async () => {
    const game = under("spoiled-casting");
    const [caster, foe] = [mage(game, "sleep"), orc(game)];
    fight(game, caster, foe);
    await attack(game, foe, caster, [19, 3]);
    await cast(game, caster, foe, []);
    expect([spent(game, caster), effects(game, foe)]).toEqual([1, []]);
    await game.upkeep("roundEnd", caster);
    expect(effects(game, caster)).toEqual([]);
  });
});

describe("the campaign", () => {
  const figures = (game, who) => [game.now(who).system.whitebox.xp, game.now(who).system.whitebox.coins.gp];

  test("gold earns experience when it is spent", async () => {
    const game = under("spend-it-to-earn-it");
    const cleric = hero(game, { job: "cleric", whitebox: { coins: { gp: 120 } } });
    expect(xpEarned(game.gameState, cleric, [{ origin: "treasure", amount: 120 }]).total).toBe(0);
    await use(game, cleric, "Spend gold for XP", answer(100));
    expect(figures(game, cleric)).toEqual([100, 20]);
  });

  test("the first troll is worth 150 XP, and the second nothing", async () => {
    const game = under("exploration-tags");
    const bran = hero(game, { level: 3 });
    for (const typed of ["Troll", "trolls"]) await use(game, bran, "Note a discovery", answer(typed));
    expect(figures(game, bran)[0]).toBe(150);
  });

  test("chain, a sword and six torches fill seven slots", () => {
    const game = under("slots");
    const laden = (gp) =>
      hero(game, {
        items: ["chain-mail", "long-sword", "torches"].map((slug) => gear(slug)),
        whitebox: { scores: { str: 15 }, coins: { gp } },
      });
    const figured = (who) => [loadOf(who, game.gameState).total, movementOf(who, game.gameState).total];
    expect([0, 2000, 2500].map((gp) => figured(laden(gp)))).toEqual([
      [7, 12],
      [11, 12],
      [12, 0],
    ]);
  });

  test("a usage die shrinks on a 2, and empties from a d4", async () => {
    const game = under("usage-die");
    const bran = hero(game, { items: [gear("wine")] });
    const roll = async (face) => said(await use(game, bran, "Roll a usage die", answer("wine", { dice: [face] })));
    expect([await roll(8), await roll(2), await roll(1)]).toEqual([
      "It is now a d8.",
      "It is now a d6.",
      "It is now a d4.",
    ]);
    await roll(2);
    expect([quantity(game, bran, "wine"), counterOf(game.now(bran), "wine")]).toEqual([0, 0]);
  });

  test("a door that resists opens a round late", async () => {
    const game = under("doors-always-give");
    const force = async (face) =>
      said(await game.act("whitebox.trySkill", hero(game), { skill: "openDoors" }, { dice: [face] }));
    expect(await force(5)).toContain("opens next round");
    expect(await force(2)).toContain("bursts open");
  });

  test("a spree of 300 gp with 250 in hand leaves a debt, and a failed save a mishap", async () => {
    const game = under("carousing");
    const bran = hero(game, { whitebox: { coins: { gp: 250 } } });
    const card = await use(game, bran, "Carouse", { dice: [3] });
    expect([...figures(game, bran), counterOf(game.now(bran), "debt")]).toEqual([300, 0, 50]);
    expect(said(await game.click(card, "powers.saveAgainstPower", { dice: [6, 17] }))).toContain("a mule");
  });

  test("a first Hit Die counts as its highest face, and a second is rolled", async () => {
    const game = under("full-first-hit-die");
    const roll = (level, dice) => rollHitDice(game.context(null, { dice }), newcomer(game.gameState), level, "1d8");
    expect([await roll(1, []), await roll(2, [3])]).toEqual([8, 3]);
  });
});
