import { differences } from "../writes/ledger";
import { copy } from "./index";

export type Stored = Record<string, unknown>;
export type Kind = "actor" | "item" | "message";

/**
 * Brings stored `system` data up to one format from the one before, by editing it in place. An unlinked token holds
 * only what it overrides, and `actor` is given just that: a step changes what it finds and never fills in what it does not.
 */
export type Step = { format: number } & Partial<Record<Kind, (system: Stored, type: string) => void>>;

/** One step for each format after the first. */
export const STEPS: readonly Step[] = [];

/** The values, by path, that the steps after a format change in some data. */
export function migrated(steps: readonly Step[], kind: Kind, from: number, system: Stored, type: string): Stored {
  const data = copy(system);
  for (const step of steps.toSorted((a, b) => a.format - b.format)) if (step.format > from) step[kind]?.(data, type);
  return Object.fromEntries(differences(system, data).map(({ path, after }) => [path, after]));
}
