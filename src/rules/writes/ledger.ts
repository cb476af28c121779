import type { Change, ChangeType, Draft } from "../change";
import { maxHitPoints } from "../combat/hit-points";
import { completeField, copy, isRecord, NUMBER_LIMIT, same, type Shape, specAt } from "../schema";
import { checked } from "../schema/validate";
import type { Table } from "../table";
import { Refusal, refuse, t } from "../text";
import { ledgerOf, receiptFor, record, stateOf, type Difference, type Ledger, type Receipt } from "./receipts";

/** A change, and what should become of it. */
export interface Task {
  id: string;
  time: number;
  change: Change;
  undo: boolean;
  factor: number;
  /** The card's own asking, which gives way to any order that got there first. */
  first?: boolean;
  /** When the order was given. An older order never overrules a newer one, whichever is written first. */
  ordered?: number;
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

/** Every value that differs between two objects. A list counts as one value, as it does in Foundry's updates. */
export function differences(before: unknown, after: unknown, path = ""): Difference[] {
  if (!isRecord(before) || !isRecord(after)) return same(before, after) ? [] : [{ path, before, after }];
  return Object.keys(after).flatMap((key) => differences(before[key], after[key], path ? `${path}.${key}` : key));
}

/** The draft's values, apart from the ledger itself. */
function snapshot({ system, items }: Draft): object[] {
  return copy([{ ...system, receipts: null, closedUntil: null, lastWrite: null }, ...items.map((item) => item.system)]);
}

function movedSince(before: readonly object[], draft: Draft): Difference[] {
  return snapshot(draft).flatMap((after, index) => {
    const item = draft.items[index - 1]?.id;
    return differences(before[index], after).map((difference) => (item ? { item, ...difference } : difference));
  });
}

export function movedBetween(before: Draft, after: Draft): Difference[] {
  return before === after ? [] : movedSince(snapshot(before), after);
}

/** Where a difference's value is kept in a draft. */
export function holderOf(
  draft: Draft,
  { item, path }: Difference,
): { holder: Record<string, unknown>; key: string } | undefined {
  const keys = path.split(".");
  const key = keys.pop() ?? "";
  const { system } = (item ? draft.items.find(({ id }) => id === item) : draft) ?? {};
  const holder = keys.reduce<unknown>(
    (at, each) => (isRecord(at) && Object.hasOwn(at, each) ? at[each] : null),
    system,
  );
  return isRecord(holder) && Object.hasOwn(holder, key) ? { holder, key } : undefined;
}

function apply(draft: Draft, { change, factor }: Task, { table }: Books): Difference[] {
  const type = changeType(table, change.type) ?? refuse("refusal.unknownChange");
  const data = checked(type.shape, change.data) as Record<string, unknown>;
  if (type.scales && typeof data.amount === "number") data.amount = Math.floor(data.amount * factor);
  const before = snapshot(draft);
  type.apply(draft, data as never, table);
  const moved = movedSince(before, draft);
  const absurd = moved.find(({ after }) => typeof after === "number" && Math.abs(after) > NUMBER_LIMIT);
  if (absurd) refuse("refusal.number", { field: absurd.path, min: -NUMBER_LIMIT, max: NUMBER_LIMIT });
  return moved;
}

function reverse(draft: Draft, receipt: Receipt, books: Books): void {
  const hpBefore = draft.system.hp.value;
  for (const difference of receipt.differences) {
    const { item: id, path, before, after } = difference;
    const item = draft.items.find((each) => each.id === id);
    if (id && !item) continue; // The last arrow's quiver may have been thrown away since.
    const spec = specAt(books.shapeOf(item?.type), path);
    const place = holderOf(draft, difference);
    if (!spec || !place) refuse("refusal.movedSince", { name: draft.creature.name, what: path });
    const { holder, key: last } = place;
    const keys = path.split(".").slice(0, -1);
    const now = holder[last];
    // A list's entries may have gained fields since an earlier release wrote the receipt.
    const whole = (value: unknown): unknown => copy(completeField(spec, value));
    if (spec.kind === "number" && spec.counter && [now, before, after].every((value) => typeof value === "number")) {
      holder[last] = Math.max(spec.min ?? -Infinity, Number(now) - (Number(after) - Number(before)));
    } else if (same(whole(now), whole(after))) holder[last] = whole(before);
    else refuse("refusal.movedSince", { name: draft.creature.name, what: { key: `${keys[0] ?? "core"}.name` } });
  }
  const { hp } = draft.system;
  if (hp.value > hpBefore) hp.value = Math.max(hpBefore, Math.min(hp.value, maxHitPoints(draft)));
}

function isAsAsked(ledger: Ledger, { id, time, undo, factor }: Task): boolean {
  const state = stateOf(ledger, id, time);
  return undo ? state === "undone" : state === "applied" && receiptFor(ledger, id)?.factor === factor;
}

/** Whether a task has been dealt with: done, refused, overruled by a newer order, or too old. */
export function isSettled(ledger: Ledger, task: Task): boolean {
  const state = stateOf(ledger, task.id, task.time);
  if (state === "closed" || task.first) return state !== "pending";
  if (task.ordered === undefined) return isAsAsked(ledger, task);
  return task.ordered <= (receiptFor(ledger, task.id)?.ordered ?? -1);
}

/** Marks orders as dealt with, even those that changed nothing. */
function noteOrders(ledger: Ledger, tasks: readonly Task[]): void {
  for (const { id, ordered } of tasks) {
    const receipt = receiptFor(ledger, id);
    if (receipt && ordered !== undefined) receipt.ordered = ordered;
  }
}

/**
 * Brings one actor's changes to the state that the tasks ask for, all or none, and gives back the edited copy.
 * A task that is already done is passed over, so running the same tasks twice is harmless.
 */
export function settle(stored: Draft, tasks: readonly Task[], books: Books): Draft {
  const draft = { ...stored, system: copy(stored.system), items: copy(stored.items) };
  const ledger = ledgerOf(draft);
  const due = tasks.filter((task) => !isSettled(ledger, task));
  const open = due.filter((task) => !isAsAsked(ledger, task));
  for (const { id } of open.toReversed()) {
    const receipt = receiptFor(ledger, id);
    if (receipt?.state === "applied") reverse(draft, receipt, books);
  }
  for (const task of open) {
    const { id, time, undo, factor } = task;
    const moved = undo ? [] : apply(draft, task, books);
    record(ledger, { id, time, factor, state: undo ? "undone" : "applied", differences: moved });
  }
  noteOrders(ledger, due);
  return draft;
}

/**
 * As `settle`, but a refusal is written on the receipts of the changes still pending, so that their card can say why.
 * So is a fault in a rule, which would otherwise leave its card waiting for ever.
 */
export function settleOrRecord(stored: Draft, tasks: readonly Task[], books: Books): Draft {
  try {
    return settle(stored, tasks, books);
  } catch (error) {
    const reason = error instanceof Refusal ? error.reason : t("refusal.fault", { message: String(error) });
    const draft = { ...stored, system: copy(stored.system) };
    const ledger = ledgerOf(draft);
    const due = tasks.filter((task) => !isSettled(ledger, task));
    for (const { id, time, factor } of due.filter((task) => stateOf(ledger, task.id, task.time) === "pending")) {
      record(ledger, { id, time, factor, state: "refused", differences: [], reason });
    }
    noteOrders(ledger, due);
    return draft;
  }
}
