import { SYSTEM_ID } from "../../rules/ids";
import type { Write } from "../../rules/writes/history";
import { differences, movedBetween, settleOrRecord, type Task } from "../../rules/writes/ledger";
import { ledgerOf, type Difference } from "../../rules/writes/receipts";
import { storedOf, timeOf, type Message } from "../chat/messages";
import { mayWrite } from "../migration/lock";
import { actorAt, type AnyActor } from "../world/creatures";
import { areEffects, costVerdict, isFinished } from "./gate";
import { historyOf } from "./history";
import { planOf, writerOf, type Plan } from "./plan";
import { BOOKS, draftOf } from "./rehearse";
import { isLeadingTab } from "./tabs";
import { until } from "./watch";

/** How long a change is looked after. From then on it stays pending until someone clicks Apply. */
const ATTENDED_MS = 120_000;

const queues = new Map<string, Promise<void>>();

/** Runs work on an actor after all that is already queued for it, so that each write reads the last one's result. */
export function inTurn(uuid: string, work: (actor: AnyActor) => Promise<void>): Promise<void> {
  const done = (queues.get(uuid) ?? Promise.resolve())
    .then(async () => {
      const actor = actorAt(uuid);
      if (actor) await work(actor);
    })
    .catch((error: unknown) => console.error(error))
    .finally(() => queues.get(uuid) === done && queues.delete(uuid));
  queues.set(uuid, done);
  return done;
}

export async function writesFor(actor: AnyActor): Promise<boolean> {
  return mayWrite() && writerOf(actor) === game.user && (await isLeadingTab());
}

function updateOf(moved: readonly Difference[], item?: string): Record<string, unknown> {
  return Object.fromEntries(moved.flatMap((each) => (each.item === item ? [[`system.${each.path}`, each.after]] : [])));
}

async function write(actor: AnyActor, tasks: readonly Task[], message: string): Promise<void> {
  const history = historyOf(actor);
  const stored = draftOf(actor);
  const mended = history.mend(stored);
  const draft = settleOrRecord(mended, tasks, BOOKS);
  if (!history.needsMending && differences(stored.system, draft.system).length === 0) return;

  const own = movedBetween(mended, draft);
  const putBack = movedBetween(stored, mended)
    .filter(({ item, path }) => !own.some((each) => each.item === item && each.path === path))
    .map((each) => ({ ...each, before: each.after }));
  const moved = [...putBack, ...own];
  const { receipts, closedUntil, lastWrite: basis } = ledgerOf(draft);
  const told: Write = { id: foundry.utils.randomID(), basis, message, moved };
  const ledger = { "system.receipts": receipts, "system.closedUntil": closedUntil, "system.lastWrite": told.id };
  const items = [...new Set(moved.flatMap(({ item }) => item ?? []))].map((id) => ({
    _id: id,
    ...foundry.utils.expandObject(updateOf(moved, id)),
  }));
  // Core does not reliably update an unlinked token's items through its actor, so there they follow the receipt.
  const together = items.length > 0 && !actor.isToken;
  const update = { ...updateOf(moved), ...ledger, ...(together && { items }) };
  // Without `diff`, a value is sent even if a late write happens to have stored the same.
  await actor.update(update, { diff: false, [SYSTEM_ID]: told } as object);
  if (items.length > 0 && !together && !history.wasLate(told.id)) await actor.updateEmbeddedDocuments("Item", items);
}

/**
 * Sees that one actor's share of a plan is written. Every owner of the actor does this, and those who are not
 * its writer stand by, so that one of them takes over if the writer leaves, or closes its tab, before writing.
 */
async function attend(actor: AnyActor, plan: Plan | undefined, message: string): Promise<void> {
  const tasks = plan?.tasks.get(actor) ?? [];
  const isDone = (): boolean => !historyOf(actor).needsMending && (!plan || isFinished(plan, tasks));
  const verdict = (): string => (plan && areEffects(plan, tasks) ? costVerdict(plan) : "paid");
  const end = performance.now() + ATTENDED_MS;
  const hasTime = (): boolean => performance.now() < end;
  while (actor.isOwner && !isDone() && hasTime()) {
    const writer = writerOf(actor);
    if (await writesFor(actor)) {
      while (verdict() === "waiting" && hasTime()) await until(() => verdict() !== "waiting");
      const paidFor = verdict() === "paid" ? tasks : [];
      return inTurn(actor.uuid, (now) => write(now, paidFor, message));
    }
    await until(() => isDone() || writerOf(actor) !== writer);
  }
}

/** Every client hears of a new message, and looks after the actors that it owns. */
export async function carryOut(message: Message): Promise<void> {
  const plan = planOf(message);
  await Promise.all([...plan.tasks.keys()].map((actor) => attend(actor, plan, message.id ?? "")));
}

/** Puts back what a late write overwrote, and makes its changes again on the right data. */
export function mend(actor: AnyActor, late: Write): Promise<void> {
  const message = game.messages.get(late.message);
  return attend(actor, message && planOf(message), late.message);
}

/** For a GM who has just joined: takes up what a GM, perhaps this one before a reload, was about to write. */
export function resume(): void {
  const since = Date.now() - ATTENDED_MS;
  const recent = game.messages.filter((message) => timeOf(message) > since && Boolean(storedOf(message)?.attended));
  for (const message of recent.sort((a, b) => timeOf(a) - timeOf(b))) void carryOut(message);
}
