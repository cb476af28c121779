import type { Draft } from "../change";
import { copy, same } from "../schema";
import { holderOf } from "./ledger";
import { ledgerOf, type Difference, type Ledger } from "./receipts";

/** What a writer tells every client about one of its updates. */
export interface Write {
  id: string;
  /** The write whose result it was worked out from. */
  basis: string;
  /** The id of the message that asked for it. */
  message: string;
  moved: Difference[];
}

const WRITES_KEPT = 200;

function keyOf({ item = "", path }: Difference): string {
  return `${item}/${path}`;
}

/**
 * The writes to one actor, in the order in which the server took them, which every client sees alike.
 * The server cannot be told "only if nothing has changed", so when writers change over, a write can land on top of
 * one that it knew nothing of. Such a late write counts for nothing: the next one puts back what it overwrote.
 */
export class WriteHistory {
  #seen: (Write & { late: boolean })[] = [];
  /** By key: the right value as `before`, and what a late write stored as `after`. */
  readonly #overwritten = new Map<string, Difference>();
  #ledger?: Ledger;

  /** Notes a write, given the ledger that it stored, and says whether it came late. */
  see(write: Write, { receipts, closedUntil, lastWrite }: Ledger): boolean {
    const last = this.#seen.at(-1);
    const follows = write.basis === last?.id;
    const late = Boolean(last) && !follows && write.basis !== this.#ledger?.lastWrite;
    if (late) this.#noteOverwritten(write);
    else {
      // Its writer had seen all that went before, and has either mended it or, being new, taken it as it stood.
      if (follows) this.#overwritten.clear();
      for (const moved of write.moved) this.#overwritten.delete(keyOf(moved));
      this.#ledger = copy({ receipts, closedUntil, lastWrite });
    }
    this.#seen = [...this.#seen.slice(1 - WRITES_KEPT), { ...write, late }];
    return late;
  }

  #noteOverwritten({ basis, moved }: Write): void {
    const missed = this.#seen.slice(this.#seen.findIndex(({ id }) => id === basis) + 1).filter(({ late }) => !late);
    const since = new Map(missed.flatMap((write) => write.moved.map((each) => [keyOf(each), each.after] as const)));
    for (const each of moved) {
      const key = keyOf(each);
      const right = this.#overwritten.get(key) ?? (since.has(key) ? { before: since.get(key) } : each);
      this.#overwritten.set(key, { ...each, before: right.before });
    }
  }

  wasLate(id: string): boolean {
    return this.#seen.some((write) => write.id === id && write.late);
  }

  get needsMending(): boolean {
    return this.#overwritten.size > 0 || Boolean(this.#seen.at(-1)?.late);
  }

  /** The receipts that count, which are the stored ones unless the last write came late. */
  ledger(stored: Ledger): Ledger {
    return this.#ledger && this.#seen.at(-1)?.late ? this.#ledger : stored;
  }

  /** The actor as it would be had no write come late. A value that someone has edited since is left alone. */
  mend(stored: Draft): Draft {
    if (!this.needsMending) return stored;
    const draft = { ...stored, system: copy(stored.system), items: copy(stored.items) };
    Object.assign(draft.system, copy(this.ledger(ledgerOf(draft))));
    for (const difference of this.#overwritten.values()) {
      const place = holderOf(draft, difference);
      if (place && same(place.holder[place.key], difference.after)) place.holder[place.key] = copy(difference.before);
    }
    return draft;
  }
}
