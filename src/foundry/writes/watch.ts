import { ledgerOf, receiptFor, stateOf } from "../../rules/receipts";
import type { Message } from "../chat/messages";
import { actorAt } from "../creatures";
import { costsOf, planOf, writerOf } from "./plan";

/** How long to wait for a writer who may have left. The card then shows the change as pending, with Apply. */
const PATIENCE_MS = 10_000;

const watchers = new Set<() => void>();

/** Call when any actor's receipts have changed. */
export function receiptsChanged(): void {
  for (const check of [...watchers]) check();
}

/** Waits until receipts show something, and says whether they did. */
export function until(holds: () => boolean): Promise<boolean> {
  if (holds()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const finish = (held: boolean): void => {
      watchers.delete(check);
      clearTimeout(timer);
      resolve(held);
    };
    const check = (): void => {
      if (holds()) finish(true);
    };
    const timer = setTimeout(finish, PATIENCE_MS, false);
    watchers.add(check);
  });
}

/** Waits until everything that a message asks for, and that somebody is online to write, has been written. */
export function settled(message: Message): Promise<boolean> {
  const { source, first, tasks } = planOf(message);
  const waiting = [...tasks].flatMap(([actor, list]) => (writerOf(actor) ? list : []));
  return until(() => {
    if (first && costsOf(source).some(({ state }) => state === "refused")) return true;
    return waiting.every(({ id, time, change, undo, factor }) => {
      const actor = actorAt(change.actor);
      if (!actor) return true;
      const state = stateOf(ledgerOf(actor), id, time);
      if (first || state === "closed" || state === "refused") return state !== "pending";
      return undo ? state === "undone" : state === "applied" && receiptFor(ledgerOf(actor), id)?.factor === factor;
    });
  });
}
