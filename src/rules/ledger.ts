import type { Change, ChangeType, Draft } from "./change";
import { maxHitPoints } from "./hit-points";
import { ledgerOf, receiptFor, record, stateOf, type Difference, type Receipt } from "./receipts";
import { copy, isRecord, specAt, type Shape } from "./schema";
import type { Table } from "./table";
import { Refusal, refuse } from "./text";
import { checked } from "./validate";

/** A change, and what should become of it. */
export interface Task {
  id: string;
  time: number;
  change: Change;
  undo: boolean;
  factor: number;
}

/** What settling needs to know of the game. `shapeOf` gives the actor's stored shape, or that of one of its item types. */
export interface Books {
  table: Table;
  shapeOf(itemType?: string): Shape;
}

export function changeType(table: Table, type: string): ChangeType | undefined {
  for (const module of table.modules) {
    const found = module.changes?.find((change) => change.type === type);
    if (found) return found;
  }
  return undefined;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Every value that differs between two objects. A list counts as one value, as it does in Foundry's updates. */
export function differences(before: unknown, after: unknown, path = ""): Difference[] {
  if (!isRecord(before) || !isRecord(after)) return same(before, after) ? [] : [{ path, before, after }];
  return Object.keys(after).flatMap((key) => differences(before[key], after[key], path ? `${path}.${key}` : key));
}

/** The draft's values, apart from the receipts themselves. */
function snapshot({ system, items }: Draft): object[] {
  return copy([{ ...system, receipts: null }, ...items.map((item) => item.system)]);
}

function apply(draft: Draft, { change, factor }: Task, { table }: Books): Difference[] {
  const type = changeType(table, change.type) ?? refuse("refusal.unknownChange");
  const data = checked(type.shape, change.data) as Record<string, unknown>;
  if (type.scales && typeof data.amount === "number") data.amount = Math.floor(data.amount * factor);
  const before = snapshot(draft);
  type.apply(draft, data as never, table);
  return snapshot(draft).flatMap((after, index) => {
    const item = draft.items[index - 1]?.id;
    return differences(before[index], after).map((difference) => (item ? { item, ...difference } : difference));
  });
}

function reverse(draft: Draft, receipt: Receipt, books: Books): void {
  const hpBefore = draft.system.hp.value;
  for (const { item: id, path, before, after } of receipt.differences) {
    const item = draft.items.find((each) => each.id === id);
    if (id && !item) continue; // The last arrow's quiver may have been thrown away since.
    const spec = specAt(books.shapeOf(item?.type), path);
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    const holder = keys.reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), (item ?? draft).system);
    if (!spec || !isRecord(holder)) refuse("refusal.movedSince", { name: draft.creature.name, what: path });
    const now = holder[last];
    if (spec.kind === "number" && spec.counter && [now, before, after].every((value) => typeof value === "number")) {
      holder[last] = Math.max(spec.min ?? -Infinity, Number(now) - (Number(after) - Number(before)));
    } else if (same(now, after)) holder[last] = copy(before);
    else refuse("refusal.movedSince", { name: draft.creature.name, what: { key: `${keys[0] ?? "core"}.name` } });
  }
  const { hp } = draft.system;
  if (hp.value > hpBefore) hp.value = Math.max(hpBefore, Math.min(hp.value, maxHitPoints(draft)));
}

function isDone(draft: Draft, { id, time, undo, factor }: Task): boolean {
  const ledger = ledgerOf(draft);
  const state = stateOf(ledger, id, time);
  if (state === "closed") return true;
  return undo ? state === "undone" : state === "applied" && receiptFor(ledger, id)?.factor === factor;
}

/**
 * Brings one actor's changes to the state that the tasks ask for, all or none, and gives back the edited copy.
 * A task that is already done is passed over, so running the same tasks twice is harmless.
 */
export function settle(stored: Draft, tasks: readonly Task[], books: Books): Draft {
  const draft = { ...stored, system: copy(stored.system), items: copy(stored.items) };
  const ledger = ledgerOf(draft);
  const open = tasks.filter((task) => !isDone(draft, task));
  for (const { id } of open.toReversed()) {
    const receipt = receiptFor(ledger, id);
    if (receipt?.state === "applied") reverse(draft, receipt, books);
  }
  for (const task of open) {
    const { id, time, undo, factor } = task;
    const moved = undo ? [] : apply(draft, task, books);
    record(ledger, { id, time, factor, state: undo ? "undone" : "applied", differences: moved });
  }
  return draft;
}

/** As `settle`, but a refusal is written on the receipts of the changes still pending, so that their card can say why. */
export function settleOrRecord(stored: Draft, tasks: readonly Task[], books: Books): Draft {
  try {
    return settle(stored, tasks, books);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const draft = { ...stored, system: copy(stored.system) };
    const ledger = ledgerOf(draft);
    for (const { id, time, factor } of tasks.filter((task) => stateOf(ledger, task.id, task.time) === "pending")) {
      record(ledger, { id, time, factor, state: "refused", differences: [], reason: error.reason });
    }
    return draft;
  }
}
