import { SYSTEM_ID } from "../../rules/ids";
import { isRecord } from "../../rules/schema";
import { WriteHistory, type Write } from "../../rules/writes/history";
import { ledgerOf, type Ledger } from "../../rules/writes/receipts";
import type { AnyActor } from "../world/creatures";

const histories = new Map<string, WriteHistory>();

export function historyOf({ uuid }: AnyActor): WriteHistory {
  const history = histories.get(uuid) ?? new WriteHistory();
  histories.set(uuid, history);
  return history;
}

/** An actor's receipts, leaving aside those of a write that came late. */
export function receiptsOf(actor: AnyActor): Ledger {
  return historyOf(actor).ledger(ledgerOf(actor));
}

function isWrite(value: unknown): value is Write {
  if (!isRecord(value) || !Array.isArray(value.moved)) return false;
  return value.moved.every((moved) => isRecord(moved) && typeof moved.path === "string");
}

/** Call with the options of an update that stored receipts. It gives the write back if it came late. */
export function noteWrite(actor: AnyActor, options: object): Write | undefined {
  const write = (options as Record<string, unknown>)[SYSTEM_ID];
  if (isWrite(write)) return historyOf(actor).see(write, ledgerOf(actor)) ? write : undefined;
  // Not a writer's work: the actor has been replaced, as by an import.
  histories.delete(actor.uuid);
  return undefined;
}
