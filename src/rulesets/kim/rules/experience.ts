export const OUTCOMES = ["encountered", "defeated", "killed", "spared"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A quarter for meeting it, a half for defeating it and a quarter for the kill, or for the life that was to be saved. */
const SHARE: Record<Outcome, number> = { encountered: 0.25, defeated: 0.75, killed: 1, spared: 1 };

export function monsterXp(xp: number, outcome: Outcome): number {
  return Math.floor(xp * SHARE[outcome]);
}

export interface Award {
  monsters: number;
  rolePlay: number;
  objectives: number;
  total: number;
}

/** One character's award: an even share of the monsters, and their own marks times the adventure's level. */
export function awardFor(marks: { rolePlay: number; objectives: number }, level: number, share: number): Award {
  const rolePlay = marks.rolePlay * level;
  const objectives = marks.objectives * level;
  return { monsters: share, rolePlay, objectives, total: share + rolePlay + objectives };
}

export function xpForLevel(level: number): number {
  return 500 * level * (level - 1);
}
