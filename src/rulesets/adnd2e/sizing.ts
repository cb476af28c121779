import type { Sizing } from "./model";

/** Of overlapping spells only the greatest works. The others wait, and their time runs meanwhile. */
export function activeSizing(sizings: readonly Sizing[]): Sizing | undefined {
  return sizings.toSorted((a, b) => b.percent - a.percent)[0];
}

/** A spell of the opposite kind ends the one that is working, and is itself spent. */
export function withSizing(sizings: readonly Sizing[], cast: Sizing): Sizing[] {
  const active = activeSizing(sizings);
  return active && active.shrinks !== cast.shrinks ? sizings.filter((each) => each !== active) : [...sizings, cast];
}

export function afterRounds(sizings: readonly Sizing[], passed: number): Sizing[] {
  return sizings.map((each) => ({ ...each, rounds: each.rounds - passed })).filter(({ rounds }) => rounds > 0);
}

/** The change in size now at work, in percent. */
export function growthOf(sizings: readonly Sizing[]): number {
  const active = activeSizing(sizings);
  return active ? active.percent * (active.shrinks ? -1 : 1) : 0;
}
