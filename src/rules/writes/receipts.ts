import { s, type Values } from "../schema";
import type { Phrase } from "../text";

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
  /** When the message was posted, by the server's clock. */
  time: number;
  /** When the newest order about it that has been dealt with was given. */
  ordered?: number;
  state: "applied" | "undone" | "refused";
  factor: number;
  differences: Difference[];
  reason?: Phrase;
}

export const LEDGER = {
  receipts: s.list(s.json<Receipt>(), [], { hidden: true }),
  /** The time of the newest receipt that has been dropped. A card this old with no receipt is closed. */
  closedUntil: s.number(0, { min: 0, max: Number.MAX_SAFE_INTEGER, hidden: true }),
  /** The id of the write that stored these receipts. */
  lastWrite: s.text("", { hidden: true }),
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

function cardOf({ id, time }: Receipt): string {
  return `${id.split(".")[0]} ${time}`;
}

/** A card's receipts are dropped together, or Undo would take back only a part of it. */
export function record(ledger: Ledger, receipt: Receipt): void {
  const all = [...ledger.receipts.filter(({ id }) => id !== receipt.id), receipt];
  const dropped = all.slice(0, -RECEIPTS_KEPT);
  const cards = new Set(dropped.map(cardOf));
  ledger.receipts = all.filter((each) => !cards.has(cardOf(each)));
  ledger.closedUntil = Math.max(ledger.closedUntil, ...dropped.map(({ time }) => time));
}
