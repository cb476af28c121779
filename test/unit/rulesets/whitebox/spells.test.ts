import { describe, expect, test, vi } from "vitest";
import { modifiersOf } from "../../../../src/engine/game-state";
import { totalOf } from "../../../../src/engine/parts";
import { host, SeededDice, SPELLS } from "./library";
import { baseGame, refusal } from "./support";

const ready = (slug, prepared = 1) => ({
  from: `whitebox-spells/${slug}`,
  system: { ...of(slug).system, spells: { ...of(slug).system.spells, prepared } },
});
const of = (slug) => SPELLS.find(({ system }) => system.identifier === slug);
const lasting = (game, creature) => game.now(creature).system.lasting.entries;

function caster(slug, { is = "magic-user", prepared = 1, ...rest } = {}) {
  const game = baseGame();
  const hero = game.hero({ is, has: [ready(slug, prepared)], ...rest });
  const cast = (options, args) => game.act("spells.castSpell", hero, { item: slug, ...args }, { host, ...options });
  return { game, hero, cast };
}

test("there are 80 spells", () => expect(SPELLS).toHaveLength(80));

test.each(SPELLS.map(({ system }) => [system.identifier, system.spells, system.rules.powers]))(
  "%s casts",
  async (slug, data, powers) => {
    for (const is of [data.cleric && "cleric", data.magicUser && "magic-user"].filter(Boolean)) {
      for (const reversed of powers[1]?.trigger === "use" ? [false, true] : [false]) {
        for (const count of [0, 1, 3]) {
          const { game, hero, cast } = caster(slug, { is, level: 10 });
          const targets = Array.from({ length: count }, () => game.foe());
          const card = await cast({ targets, dice: new SeededDice(count + 7) }, { reversed });
          expect(card.subtitle.data.level).toBe(is === "cleric" ? data.cleric : data.magicUser);
          expect(game.now(hero).items.at(-1).system.spells.spent).toBe(1);
        }
      }
    }
  },
);

describe("slots", () => {
  test("hold no more than the class allows, stay taken once cast, and refill on a rest", async () => {
    const { game, hero, cast } = caster("sleep", { prepared: 0, level: 2 });
    const prepare = (forget = false) => game.act("spells.prepareSpell", hero, { item: "sleep", forget });
    const copies = () => game.now(hero).items.at(-1).system.spells;
    await expect(cast()).rejects.toMatchObject(refusal("spells.refusal.notReady"));
    await prepare();
    await prepare();
    await expect(prepare()).rejects.toMatchObject(refusal("spells.refusal.noSlot"));
    expect(copies().prepared).toBe(2);
    await cast();
    await prepare(true);
    await expect(prepare(true)).rejects.toMatchObject(refusal("spells.refusal.notReady"));
    expect(copies()).toMatchObject({ prepared: 1, spent: 1 });
    await game.upkeep("rest", hero);
    expect(copies()).toMatchObject({ prepared: 1, spent: 0 });
  });

  test("do not take another class's spell", async () => {
    const { game, hero } = caster("sleep", { is: "cleric", level: 5, prepared: 0 });
    await expect(game.act("spells.prepareSpell", hero, { item: "sleep" })).rejects.toMatchObject(
      refusal("spells.refusal.noSlot"),
    );
  });

  test("can be overruled", async () => {
    const { cast } = caster("knock", { prepared: 0 });
    expect((await cast({ wantsOptions: true, answers: [{ free: true }] })).changes).toEqual([]);
  });
});

test("a fireball is a die a level, halved by a save that high Intelligence makes harder", async () => {
  const { game, hero, cast } = caster("fireball", { level: 5, scores: { int: 15 } });
  const [burnt, singed] = [game.foe(), game.foe()];
  const card = await cast({ targets: [burnt, singed], dice: [3, 3, 3, 3, 3, 18, 19] });
  expect([game.hp(burnt), game.hp(singed)]).toEqual([5, 13]);
  game.undo(card);
  expect([game.hp(burnt), game.now(hero).items.at(-1).system.spells.spent]).toEqual([20, 0]);
});

test("a spell cast at nobody lands later with the same dice", async () => {
  const { game, cast } = caster("lightning-bolt", { level: 2 });
  const source = await cast({ dice: [4, 5] });
  const foe = game.foe();
  await game.click(source, "powers.landPower", { targets: [foe], dice: [2] });
  expect(game.hp(foe)).toBe(11);
});

test("a cure heals the caster or the living, and its reverse wounds", async () => {
  const { game, hero, cast } = caster("cure-light-wounds", { is: "cleric", prepared: 3, hp: 2, max: 10 });
  const [dead, foe] = [game.foe({ hp: 0 }), game.foe()];
  await cast({ dice: [3] });
  await cast({ dice: [3], targets: [dead] });
  const card = await cast({ dice: [6], targets: [foe] }, { reversed: true });
  expect([game.hp(hero), game.hp(dead), game.hp(foe), card.title]).toEqual([6, 0, 13, "Cause Light Wounds"]);
});

test("sleep takes the weakest first, and never the undead or the mighty", async () => {
  const { game, hero, cast } = caster("sleep");
  const hd = (count, bonus = 0) => ({ hd: { count, bonus } });
  const targets = [hd(3, 1), hd(1), hd(2), { ...hd(1), kinds: ["undead"] }, hd(4, 2)].map(game.foe);
  await cast({ targets, dice: [2] });
  expect(targets.map((each) => lasting(game, each).length)).toEqual([0, 1, 1, 0, 0]);
  const toHit = (foe) => totalOf(modifiersOf(game.gameState, hero, "hit", { foe }));
  expect(toHit(game.now(targets[1]))).toBe(4);
  expect(toHit({ ...game.now(targets[1]), statuses: ["asleep"] })).toBe(4);
});

test("a lone target saves against Hold Person at −2, and a cleric holds it 9 turns", async () => {
  const { game, cast } = caster("hold-person", { is: "cleric", level: 4 });
  const foe = game.foe();
  await cast({ targets: [foe], dice: [19] });
  expect(lasting(game, foe)).toMatchObject([{ condition: "held", ends: "turns", left: 9 }]);
});

test("a blessing never stacks, and wears off with the clock", async () => {
  const { game, hero, cast } = caster("bless", { is: "cleric", prepared: 2 });
  const toHit = () => totalOf(modifiersOf(game.gameState, game.now(hero), "hit"));
  await cast();
  await cast();
  for (let turn = 0; turn < 5; turn++) await game.upkeep("dungeonTurn", hero);
  expect(toHit()).toBe(1);
  expect((await game.upkeep("dungeonTurn", hero)).lines).toHaveLength(1);
  expect(toHit()).toBe(0);
});

test("magic is ended by its name, however that is typed, and only once", async () => {
  const { game, hero, cast } = caster("bless", { is: "cleric" });
  await cast();
  await game.act("spells.endMagic", hero, { name: " BLESS " });
  expect(lasting(game, hero)).toEqual([]);
  await expect(game.act("spells.endMagic", hero, { name: "Bless" })).rejects.toThrow("lasting.noSuch");
});

test("a monster's magic runs down with the party's clock and rest, and only the GM is told", async () => {
  const { game } = caster("bless");
  const entries = [
    { id: "a", name: "Sleep", ends: "turns", left: 1 },
    { id: "b", name: "Web", ends: "turns", left: 9 },
    { id: "c", name: "Charm" },
  ];
  const ogre = game.add({ type: "monster", name: "Ogre", system: { lasting: { entries } } });
  const left = () => game.now(ogre).system.lasting.entries.map(({ left }) => left || null);
  const card = await game.act("clock.dungeonTurn", null);
  expect(left()).toEqual([8, null]);
  expect(card.lines).toMatchObject([
    { text: "Ogre", only: "gm" },
    { text: { data: { name: "Sleep" } }, only: "gm" },
  ]);
  game.undo(card);
  expect(left()).toEqual([1, 9, null]);
  await game.act("party.restParty", null);
  expect(left()).toEqual([null]);
});

test("Death Spell spares 7 Hit Dice, and Raise Dead brings back only the dead", async () => {
  const { game, cast } = caster("death-spell");
  const targets = [6, 7].map((count) => game.foe({ hd: { count } }));
  await cast({ targets });
  expect(targets.map(game.hp)).toEqual([0, 20]);
  const cleric = game.hero({ is: "cleric", has: [ready("raise-dead")] });
  await game.act("spells.castSpell", cleric, { item: "raise-dead" }, { host, targets });
  expect(targets.map(game.hp)).toEqual([1, 20]);
});

test.each([
  [false, "goblin", 1],
  [false, "dark-elf", 1],
  [false, "giant-rat", 0],
  [false, "gold-dragon", 0],
  [true, "gold-dragon", 1],
  [true, "goblin", 0],
])("Protection from Chaos, reversed %s, is worth against a %s: %i", async (reversed, slug, worth) => {
  const { game, hero, cast } = caster("protection-from-chaos");
  const foe = game.add({ from: `whitebox-monsters/${slug}` });
  const measure = (creature, stat, other) =>
    totalOf(modifiersOf(game.gameState, game.now(creature), stat, { foe: game.now(other) }));
  const [hit, save] = [measure(foe, "hit", hero), measure(hero, "save", foe)];
  await cast({}, { reversed });
  expect([hit - measure(foe, "hit", hero), measure(hero, "save", foe) - save]).toEqual([worth, worth]);
});

test("a spell's victim saves against its caster's side", async () => {
  const { game, hero, cast } = caster("protection-from-chaos");
  await cast({});
  const saveBonusAgainst = async (alignment) => {
    const enemy = game.hero({ is: "magic-user", alignment, has: [ready("charm-person")] });
    const dice = new SeededDice();
    const roll = vi.spyOn(dice, "roll");
    const card = await game.act("spells.castSpell", enemy, { item: "charm-person" }, { host, targets: [hero] });
    await game.click(card, "powers.saveAgainstPower", { dice });
    return totalOf(roll.mock.calls.at(-1)[1].parts);
  };
  expect((await saveBonusAgainst("chaos")) - (await saveBonusAgainst("law"))).toBe(1);
});

test("Remove Curse frees its target of one cursed item that is in use, and Undo binds it again", async () => {
  const { game, cast } = caster("remove-curse", { is: "cleric", level: 8 });
  const sword = (id, equipped) => ({ from: `whitebox-magic-items/cursed-sword-${id}`, system: { equipped } });
  const victim = game.hero({ has: [sword(1, false), sword(2, true), { from: "whitebox-magic-items/dancing-boots" }] });
  const cursed = () =>
    game
      .now(victim)
      .items.slice(-3)
      .map(({ system }) => system.inventory.cursed);
  const card = await cast({ targets: [victim] });
  expect(cursed()).toEqual([true, false, true]);
  game.undo(card);
  expect(cursed()).toEqual([true, true, true]);
});
