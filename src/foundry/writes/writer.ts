import { differences, settleOrRecord, type Task } from "../../rules/ledger";
import { ledgerOf, stateOf } from "../../rules/receipts";
import { storedOf, type Message } from "../chat/messages";
import { actorAt, save, type AnyActor } from "../creatures";
import { costsOf, planOf, writerOf, type Plan } from "./plan";
import { BOOKS, draftOf } from "./rehearse";
import { isLeadingTab } from "./tabs";
import { until } from "./watch";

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
  return writerOf(actor) === game.user && (await isLeadingTab());
}

function updateOf(before: unknown, after: unknown): Record<string, unknown> {
  return Object.fromEntries(differences(before, after).map((moved) => [`system.${moved.path}`, moved.after]));
}

async function write(actor: AnyActor, tasks: readonly Task[], first: boolean): Promise<void> {
  const open = first ? tasks.filter(({ id, time }) => stateOf(ledgerOf(actor), id, time) === "pending") : tasks;
  const stored = draftOf(actor);
  const draft = settleOrRecord(stored, open, BOOKS);
  const update = updateOf(stored.system, draft.system);
  if (Object.keys(update).length === 0) return;
  const items = draft.items.flatMap(({ id, system }, index) => {
    const moved = updateOf(stored.items[index]?.system, system);
    return Object.keys(moved).length > 0 ? [{ _id: id, ...foundry.utils.expandObject(moved) }] : [];
  });
  // Core does not reliably update an unlinked token's items through its actor, so there they follow the receipt.
  const together = items.length > 0 && !actor.isToken;
  await save(actor, together ? { ...update, items } : update);
  if (items.length > 0 && !together) await actor.updateEmbeddedDocuments("Item", items);
}

async function costsArePaid({ source, first }: Plan): Promise<boolean> {
  const isPaid = (): boolean => costsOf(source).every(({ state }) => state === "applied" || state === "closed");
  await until(() => isPaid() || (first && costsOf(source).some(({ state }) => state !== "pending")));
  return isPaid();
}

/** Every client hears of a new message, and does the part for the actors that it writes. */
export async function carryOut(message: Message): Promise<void> {
  const plan = planOf(message);
  const payer = storedOf(plan.source)?.actor;
  await Promise.all(
    [...plan.tasks].map(async ([actor, tasks]) => {
      if (!(await writesFor(actor))) return;
      const isEffect = actor.uuid !== payer && tasks.some(({ undo }) => !undo);
      if (isEffect && !(await costsArePaid(plan))) return;
      await inTurn(actor.uuid, (now) => write(now, tasks, plan.first));
    }),
  );
}
