import fc from "fast-check";
import { expect, test } from "vitest";
import { defineChange } from "../../../src/rules/change";
import { damage } from "../../../src/rules/combat/hit-points";
import { isSettled, movedBetween, settleOrRecord } from "../../../src/rules/writes/ledger";
import { ledgerOf, RECEIPTS_KEPT, stateOf } from "../../../src/rules/writes/receipts";
import { WriteHistory } from "../../../src/rules/writes/history";
import { DOCUMENT_TYPES } from "../../../src/rulesets/document-types";
import { whitebox } from "../../../src/rulesets/whitebox";
import { pretend } from "../support/pretend";

function ogre(...changes) {
  const game = pretend(whitebox);
  const creature = game.add({ type: "monster", system: { hp: { value: 1000, max: 1000 } } });
  const table = { ...game.table, modules: [...game.table.modules, { id: "test", changes }] };
  const books = { table, shapeOf: () => DOCUMENT_TYPES.Actor.monster };
  const draft = { system: creature.system, items: [], creature, storedMax: 1000 };
  const hit = (id, amount, rest = { first: true }) => {
    return { id, time: 1, change: damage.on(creature, { amount }), undo: false, factor: 1, ...rest };
  };
  const run = (...batches) => batches.reduce((now, tasks) => settleOrRecord(now, [tasks].flat(), books), draft);
  return { creature, books, draft, hit, run };
}

test("a card and its orders come to the same, in whichever order they are written", () => {
  const { hit, run } = ogre();
  const tasks = [hit("a.0", 8), hit("a.0", 8, { ordered: 2, undo: true }), hit("a.0", 8, { ordered: 3, factor: 0.5 })];
  const shuffled = fc.shuffledSubarray([...tasks, ...tasks], { minLength: 6 });
  fc.assert(fc.property(shuffled, (order) => run(...order).system.hp.value === 996));
});

test("a fault or an absurd result in a rule refuses its card, and changes nothing", () => {
  const faulty = defineChange({ type: "faulty", shape: {}, apply: ({ system }) => (system.hp.value = system.no.such) });
  const absurd = defineChange({ type: "absurd", shape: {}, apply: ({ system }) => (system.hp.value = 1e30) });
  const { creature, hit, run } = ogre(faulty, absurd);
  const { system } = run(
    ...[faulty, absurd].map((type) => ({ ...hit(`${type.type}.0`, 0), change: type.on(creature) })),
  );
  expect(system.receipts.map(({ state, reason }) => [state, reason.key])).toEqual([
    ["refused", "refusal.fault"],
    ["refused", "refusal.number"],
  ]);
  expect(system.hp.value).toBe(1000);
});

test("an Undo that is refused is dealt with, and is not tried again later", () => {
  const size = (to) => defineChange({ type: to, shape: {}, apply: ({ system }) => (system.size = to) });
  const { creature, hit, run } = ogre(size("L"), size("H"));
  const grow = (id, to, rest) => ({ ...hit(id, 0, rest), change: size(to).on(creature) });
  const undo = grow("a.0", "L", { undo: true, ordered: 2 });
  const after = run(grow("a.0", "L"), grow("b.0", "H"), undo, grow("b.0", "H", { undo: true, ordered: 3 }), undo);
  expect([after.system.size, isSettled(ledgerOf(after), undo)]).toEqual(["L", true]);
});

test("a card's receipts are dropped together, and an older pending change closes unapplied", () => {
  const { hit, run } = ogre();
  const later = Array.from({ length: RECEIPTS_KEPT - 1 }, (_, index) => ({
    ...hit(`m${index}.0`, 0),
    time: 2 + index,
  }));
  const after = run([hit("a.0", 1), hit("a.1", 1)], ...later, hit("pending.0", 50));
  expect(["a.0", "a.1", "pending.0"].map((id) => stateOf(ledgerOf(after), id, 1))).toEqual(Array(3).fill("closed"));
  expect(after.system.hp.value).toBe(998);
});

test("however stale the data that writers worked from, mending leaves each hit counted once", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 12 }), (choices) => {
      const { books, draft, hit } = ogre();
      const history = new WriteHistory();
      const tasks = [1, 2, 4, 8, 16].map((amount) => hit(`m${amount}.0`, amount));
      let stored = draft;
      let made = 0;
      const prepare = (due) => {
        const mended = history.mend(stored);
        const next = settleOrRecord(mended, due, books);
        const own = movedBetween(mended, next);
        const putBack = movedBetween(stored, mended).map((each) => ({ ...each, before: each.after }));
        const write = {
          id: `w${++made}`,
          basis: ledgerOf(next).lastWrite,
          message: "",
          moved: own.length ? own : putBack,
        };
        return () => {
          const hp = write.moved.length > 0 ? next.system.hp : stored.system.hp;
          stored = { ...next, system: { ...next.system, hp, lastWrite: write.id } };
          history.see(write, ledgerOf(stored));
        };
      };
      const inFlight = [];
      for (const choice of choices) {
        if (choice % 2) inFlight.push(prepare([tasks[choice % tasks.length]]));
        else inFlight.splice((choice / 2) % (inFlight.length || 1), 1)[0]?.();
      }
      for (const land of inFlight.reverse()) land();
      prepare(tasks)();
      expect([stored.system.hp.value, history.needsMending]).toEqual([1000 - 31, false]);
    }),
  );
});
