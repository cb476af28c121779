import fc from "fast-check";
import { expect, test } from "vitest";
import { damage, heal, tempHitPoints } from "../../../src/mechanics/hit-points/hit-points";
import { blackbox } from "../../../src/rulesets/blackbox";
import { wound } from "../../../src/rulesets/blackbox/changes";
import { setWounds } from "../../../src/rulesets/blackbox/wounds";
import { whitebox } from "../../../src/rulesets/whitebox";
import { pretend } from "../support/pretend";

function creatureIn(ruleset, type, value) {
  const game = pretend(ruleset);
  const creature = game.add({ type, system: { hp: { value, max: value } } });
  const play = (change, data) => {
    const card = { title: change.type, changes: [change.on(creature, data)] };
    game.apply(card);
    return card;
  };
  return { game, creature, play, hp: () => game.now(creature).system.hp };
}

test("undoing a hit and then its heal leaves a hero whole", () => {
  const { game, play, hp } = creatureIn(whitebox, "character", 9);
  const cards = [play(damage, { amount: 6 }), play(heal, { amount: 9 })];
  for (const card of cards) game.undo(card);
  expect(hp().value).toBe(9);
});

test("an ogre that a later blow would have killed anyway stays dead", () => {
  const { game, play, hp } = creatureIn(whitebox, "monster", 15);
  const [first] = [play(damage, { amount: 6 }), play(damage, { amount: 16 })];
  game.scale(first, 0.5);
  expect(hp().value).toBe(0);
  game.undo(first);
  expect(hp().value).toBe(0);
});

test("temporary hit points that were topped up do not pile up on Undo", () => {
  const { game, play, hp } = creatureIn(whitebox, "character", 9);
  const [, hit] = [play(tempHitPoints, { amount: 9 }), play(damage, { amount: 6 }), play(tempHitPoints, { amount: 9 })];
  game.undo(hit);
  expect(hp()).toMatchObject({ value: 9, temp: 9 });
});

test("a heal that found its patient dead works once the killing blow is undone", () => {
  const { game, play, hp } = creatureIn(whitebox, "monster", 10);
  const [, blow, healing] = [play(damage, { amount: 5 }), play(damage, { amount: 9 }), play(heal, { amount: 2 })];
  expect([hp().value, game.states(healing)]).toEqual([0, ["refused"]]);
  game.undo(blow);
  expect([hp().value, game.states(healing)]).toEqual([7, ["applied"]]);
});

test("a number typed since stands", () => {
  const { game, creature, play, hp } = creatureIn(whitebox, "monster", 15);
  const hit = play(damage, { amount: 6 });
  game.edit(creature, { system: { hp: { value: 12 } } });
  play(damage, { amount: 2 });
  game.undo(hit);
  expect(hp().value).toBe(10);
});

const amount = fc.integer({ min: 1, max: 14 });
const corrections = fc.record({ correct: fc.nat(), factor: fc.constantFrom(0, 0, 0.5, 1, 2) });
const cardOf = (change, data) => fc.record({ change: fc.constant(change), data: fc.record(data) });
const nested = (path, value) => path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
const read = (system, path) => path.split(".").reduce((at, key) => at[key], system);

const GAMES = {
  "a White Box hero, who is dying before he is dead": [whitebox, "character"],
  "a White Box monster": [whitebox, "monster"],
};

/** The same cards at their present sizes, and the same typing, on a fresh creature that is never corrected. */
function plainReplay(ruleset, type, events) {
  const { game, creature, play } = creatureIn(ruleset, type, 20);
  for (const { change, data, factor, path, value } of events) {
    if (path) game.edit(creature, { system: nested(path, value) });
    else if (factor > 0) play(change, change.scales ? { ...data, amount: Math.floor(data.amount * factor) } : data);
  }
  return game.now(creature).system;
}

function correctedAsReplayed(ruleset, type, steps, watched) {
  const property = fc.property(
    fc.array(fc.oneof(...steps, corrections, corrections), { maxLength: 14, size: "max" }),
    (script) => {
      const { game, creature, play } = creatureIn(ruleset, type, 20);
      const events = [];
      for (const step of script) {
        const cards = events.filter(({ card }) => card);
        if (step.change) events.push({ ...step, factor: 1, card: play(step.change, step.data) });
        else if (step.path) {
          // Typing the number that is there is no edit, and of two edits in a row only the second leaves a trace.
          const typed = events.slice(events.findLastIndex(({ card }) => card) + 1);
          if (read(game.now(creature).system, step.path) === step.value || typed.some(({ path }) => path === step.path))
            continue;
          game.edit(creature, { system: nested(step.path, step.value) });
          events.push(step);
        } else if (cards.length > 0) {
          const event = cards[step.correct % cards.length];
          event.factor = event.change.scales ? step.factor : Math.sign(step.factor);
          if (event.factor === 0) game.undo(event.card);
          else if (event.change.scales) game.scale(event.card, event.factor);
          else game.apply(event.card);
          expect(watched(game.now(creature).system)).toEqual(watched(plainReplay(ruleset, type, events)));
        }
      }
    },
  );
  fc.assert(property, { seed: 13, numRuns: Number(process.env.RUNS ?? 40) });
}

test.each(Object.keys(GAMES))("corrections in any order give what a plain replay gives: %s", (name) => {
  const steps = [
    cardOf(damage, { amount }),
    cardOf(damage, { amount: fc.integer({ min: 10, max: 30 }) }),
    cardOf(heal, { amount, fromZero: fc.boolean(), raises: fc.boolean() }),
    cardOf(tempHitPoints, { amount }),
    fc.record({ path: fc.constantFrom("hp.value", "hp.temp"), value: fc.nat(20) }),
  ];
  correctedAsReplayed(...GAMES[name], steps, ({ hp }) => hp);
});

test("corrections in any order give what a plain replay gives: Black Box's wounds", () => {
  const steps = [
    cardOf(wound, { amount, costsTurn: fc.boolean() }),
    cardOf(setWounds, { ouchies: fc.nat(9) }),
    fc.record({ path: fc.constant("blackbox.ouchies"), value: fc.nat(12) }),
  ];
  correctedAsReplayed(blackbox, "character", steps, ({ blackbox: { ouchies, struck } }) => [ouchies, struck]);
});
