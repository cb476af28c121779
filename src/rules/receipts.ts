import { s, type Values } from "./schema";
import type { Phrase } from "./text";

export const RECEIPTS_KEPT = 50;

/** One stored value that a change moved: the actor's own, or that of the item with this id. */
export interface Difference {
  item?: string;
  path: string;
  before: unknown;
  after: unknown;
}

/** What became of one change on a card. It is written in the same update as the change itself. */
export interface Receipt {
  /** The message's id and the change's index, joined by a dot. */
  id: string;
  /** When the message was posted. */
  time: number;
  state: "applied" | "undone" | "refused";
  factor: number;
  differences: Difference[];
  reason?: Phrase;
}

export const LEDGER = {
  receipts: s.list(s.json<Receipt>(), [], { hidden: true }),
  /** The time of the newest receipt that has been dropped. A card this old with no receipt is closed. */
  closedUntil: s.number(0, { min: 0, max: Number.MAX_SAFE_INTEGER, hidden: true }),
};

export type Ledger = Values<typeof LEDGER>;

export type ChangeState = Receipt["state"] | "pending" | "closed";

export function ledgerOf(holder: { system: object }): Ledger {
  return holder.system as Ledger;
}

export function receiptFor({ receipts }: Ledger, id: string): Receipt | undefined {
  return receipts.find((receipt) => receipt.id === id);
}

export function stateOf(ledger: Ledger, id: string, time: number): ChangeState {
  return receiptFor(ledger, id)?.state ?? (time <= ledger.closedUntil ? "closed" : "pending");
}

export function record(ledger: Ledger, receipt: Receipt): void {
  ledger.receipts = [...ledger.receipts.filter(({ id }) => id !== receipt.id), receipt];
  for (const dropped of ledger.receipts.splice(0, Math.max(0, ledger.receipts.length - RECEIPTS_KEPT))) {
    ledger.closedUntil = Math.max(ledger.closedUntil, dropped.time);
  }
}
