import type { Message } from "../chat/messages";
import { isFinished } from "./gate";
import { planOf, writerOf } from "./plan";

/** How long to wait for a writer before looking again, or leaving the card to show what becomes of its changes. */
const PATIENCE_MS = 10_000;

const watchers = new Set<() => void>();

/** Call when any actor's receipts have changed, or someone has come or gone. */
export function checkAgain(): void {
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
  const plan = planOf(message);
  return until(() => [...plan.tasks].every(([actor, tasks]) => !writerOf(actor) || isFinished(plan, tasks)));
}
