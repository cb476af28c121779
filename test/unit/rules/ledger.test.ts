import { expect, test } from "vitest";
import { SPELL } from "../../../src/house-rules/cards/model";
import { damage, heal, tempHitPoints } from "../../../src/rules/combat/hit-points";
import { initial } from "../../../src/rules/schema";
import { settle, settleOrRecord } from "../../../src/rules/writes/ledger";
import { ledgerOf, RECEIPTS_KEPT, stateOf } from "../../../src/rules/writes/receipts";
import { DOCUMENT_TYPES } from "../../../src/rulesets/document-types";
import { whitebox } from "../../../src/rulesets/whitebox";
import { pretend } from "../support/pretend";

function monster(value, max) {
  const game = pretend(whitebox);
  const creature = game.add({ type: "monster", system: { hp: { value, max } } });
  const books = { table: game.table, shapeOf: () => DOCUMENT_TYPES.Actor.monster };
  const draft = { system: creature.system, items: [], creature, storedMax: max };
  const task = (id, change, rest = {}) => ({ id, time: 1, change, undo: false, factor: 1, ...rest });
  return { game, creature, books, draft, task, hp: () => game.now(creature).system.hp };
}

test("undoing overkill gives back only what was lost", () => {
  const { game, creature, hp } = monster(3, 8);
  const hit = { changes: [damage.on(creature, { amount: 7 })] };
  game.apply(hit);
  expect(hp().value).toBe(0);
  game.undo(hit);
  expect(hp().value).toBe(3);
});

test("an earlier hit is undone without the later one, and only once", () => {
  const { game, creature, hp } = monster(8, 8);
  const first = { changes: [damage.on(creature, { amount: 2 })] };
  game.apply(first);
  game.apply({ changes: [damage.on(creature, { amount: 3 })] });
  game.undo(first);
  game.undo(first);
  expect(hp().value).toBe(5);
});

test("undoing a hit that has been healed does not overfill", () => {
  const { game, creature, hp } = monster(8, 8);
  const hit = { changes: [damage.on(creature, { amount: 4 })] };
  game.apply(hit);
  game.apply({ changes: [heal.on(creature, { amount: 9 })] });
  game.undo(hit);
  expect(hp().value).toBe(8);
});

test("temporary hit points go first, do not add up, and come back on Undo", () => {
  const { game, creature, hp } = monster(8, 8);
  game.apply({ changes: [3, 2].map((amount) => tempHitPoints.on(creature, { amount })) });
  const hit = { changes: [damage.on(creature, { amount: 5 })] };
  game.apply(hit);
  expect(hp()).toMatchObject({ value: 6, temp: 0 });
  game.undo(hit);
  expect(hp()).toMatchObject({ value: 8, temp: 3 });
});

test("a change that is settled twice counts once, and half replaces it", () => {
  const { creature, books, draft, task } = monster(10, 10);
  const hit = task("a.0", damage.on(creature, { amount: 5 }));
  const twice = settle(settle(draft, [hit], books), [hit], books);
  expect(twice.system.hp.value).toBe(5);
  expect(settle(twice, [{ ...hit, factor: 0.5 }], books).system.hp.value).toBe(8);
});

test("one bad change refuses its whole write, and the receipts say why", () => {
  const { creature, books, draft, task } = monster(10, 10);
  const bad = { type: "damage", actor: creature.uuid, data: { amount: -5 } };
  const after = settleOrRecord(draft, [task("a.0", damage.on(creature, { amount: 1 })), task("a.1", bad)], books);
  expect(after.system.hp.value).toBe(10);
  expect(ledgerOf(after).receipts.map(({ state, reason }) => [state, reason.key])).toEqual([
    ["refused", "refusal.wholeNumber"],
    ["refused", "refusal.wholeNumber"],
  ]);
});

test("a card whose receipt has been dropped is closed, and cannot be applied again", () => {
  const { creature, books, draft, task } = monster(100, 100);
  const hits = Array.from({ length: RECEIPTS_KEPT + 1 }, (_, index) =>
    task(`m${index}.0`, damage.on(creature, { amount: 1 }), { time: index + 1 }),
  );
  const after = hits.reduce((now, hit) => settle(now, [hit], books), draft);
  expect(stateOf(ledgerOf(after), "m0.0", 1)).toBe("closed");
  expect(settle(after, [hits[0]], books).system.hp.value).toBe(100 - hits.length);
});

test("a receipt from before a list's entries gained fields is still undone", () => {
  const { books, draft, task } = monster(10, 10);
  const spell = (state) => ({ ...initial(SPELL), code: "7C", suit: "C", state });
  const released = (state) => {
    const { assumed: _assumed, crossed: _crossed, ...old } = spell(state);
    return old;
  };
  const difference = { path: "cards.play", before: [released("upright")], after: [released("tapped")] };
  const receipts = [{ id: "a.0", time: 1, state: "applied", factor: 1, differences: [difference] }];
  const undo = task("a.0", { type: "cards.turn", actor: "", data: {} }, { undo: true });
  const holding = (entry) => ({
    ...draft,
    system: { ...draft.system, receipts, cards: { ...draft.system.cards, play: [entry] } },
  });
  // Foundry puts the fields that it fills in after those that were stored.
  const filled = { ...released("tapped"), assumed: false, crossed: [] };
  expect(settle(holding(filled), [undo], books).system.cards.play).toEqual([spell("upright")]);
  expect(() => settle(holding({ ...filled, crossed: ["Actor.1"] }), [undo], books)).toThrow();
});
