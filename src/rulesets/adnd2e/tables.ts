import { SAVES, type Group, type Save } from "./model";

/** The last row whose first figure the value reaches, or else the first. */
function rowFor<Row extends readonly [number, ...number[]]>(rows: readonly [Row, ...Row[]], value: number): Row {
  return rows.findLast(([least]) => value >= least) ?? rows[0];
}

type Triple = readonly [number, number, number];

/** From, to hit, damage. A percentile is counted in thousandths, so that 18/00 comes just before 19. */
// prettier-ignore
const STRENGTH: [Triple, ...Triple[]] = [
  [1, -5, -4], [2, -3, -2], [3, -3, -1], [4, -2, -1], [6, -1, 0], [8, 0, 0], [10, 0, 0], [12, 0, 0],
  [14, 0, 0], [16, 0, 1], [17, 1, 1], [18, 1, 2], [18.001, 1, 3], [18.051, 2, 3], [18.076, 2, 4], [18.091, 2, 5],
  [18.1, 3, 6], [19, 3, 7], [20, 3, 8], [21, 4, 9], [22, 4, 10], [23, 5, 11], [24, 6, 12], [25, 7, 14],
];

/** From, reaction and missiles, defence. Positive is good. */
// prettier-ignore
const DEXTERITY: [Triple, ...Triple[]] = [
  [1, -6, -5], [2, -4, -5], [3, -3, -4], [4, -2, -3], [5, -1, -2], [6, 0, -1], [7, 0, 0],
  [15, 0, 1], [16, 1, 2], [17, 2, 3], [18, 2, 4], [19, 3, 4], [21, 4, 5], [24, 5, 6],
];

/** From, hit points a die, the same for a warrior. */
// prettier-ignore
const CONSTITUTION: [Triple, ...Triple[]] = [
  [1, -3, -3], [2, -2, -2], [4, -1, -1], [7, 0, 0], [15, 1, 1], [16, 2, 2],
  [17, 2, 3], [18, 2, 4], [19, 2, 5], [21, 2, 6], [24, 2, 7],
];

type SaveRow = readonly [number, ...number[]];

/** From level, then the five saves in their usual order. */
// prettier-ignore
const SAVE_ROWS: Record<Group, [SaveRow, ...SaveRow[]]> = {
  warrior: [
    [0, 16, 18, 17, 20, 19], [1, 14, 16, 15, 17, 17], [3, 13, 15, 14, 16, 16], [5, 11, 13, 12, 13, 14],
    [7, 10, 12, 11, 12, 13], [9, 8, 10, 9, 9, 11], [11, 7, 9, 8, 8, 10], [13, 5, 7, 6, 5, 8],
    [15, 4, 6, 5, 4, 7], [17, 3, 5, 4, 4, 6],
  ],
  priest: [
    [1, 10, 14, 13, 16, 15], [4, 9, 13, 12, 15, 14], [7, 7, 11, 10, 13, 12], [10, 6, 10, 9, 12, 11],
    [13, 5, 9, 8, 11, 10], [16, 4, 8, 7, 10, 9], [19, 2, 6, 5, 8, 7],
  ],
  rogue: [
    [1, 13, 14, 12, 16, 15], [5, 12, 12, 11, 15, 13], [9, 11, 10, 10, 14, 11], [13, 10, 8, 9, 13, 9],
    [17, 9, 6, 8, 12, 7], [21, 8, 4, 7, 11, 5],
  ],
  wizard: [
    [1, 14, 11, 13, 15, 12], [6, 13, 9, 11, 13, 10], [11, 11, 7, 9, 11, 8], [16, 10, 5, 7, 9, 6], [21, 8, 3, 5, 7, 4],
  ],
};

/** THAC0 falls by so many points every so many levels. */
const THAC0_STEPS = { warrior: [1, 1], priest: [2, 3], rogue: [1, 2], wizard: [1, 3] } as const;

export const UNSKILLED = { warrior: -2, priest: -3, rogue: -3, wizard: -5 } as const;

export interface Strength {
  score: number;
  exceptional?: number;
}

/** `category` counts the table's rows, which arm wrestlers compare. */
export function strengthRow({ score, exceptional = 0 }: Strength): { hit: number; damage: number; category: number } {
  const row = rowFor(STRENGTH, (score * 1000 + (score === 18 ? exceptional : 0)) / 1000);
  return { hit: row[1], damage: row[2], category: STRENGTH.indexOf(row) };
}

export function strengthText({ score, exceptional = 0 }: Strength): string {
  return score === 18 && exceptional > 0 ? `18/${String(exceptional % 100).padStart(2, "0")}` : String(score);
}

export function dexterityRow(score: number): { reaction: number; defence: number } {
  const [, reaction, defence] = rowFor(DEXTERITY, score);
  return { reaction, defence };
}

export function hitPointsADie(constitution: number, group: Group): number {
  return rowFor(CONSTITUTION, constitution)[group === "warrior" ? 2 : 1];
}

/** It has no lower limit. */
export function thac0For(group: Group, level: number): number {
  const [points, levels] = THAC0_STEPS[group];
  return 20 - points * Math.floor(Math.max(0, level - 1) / levels);
}

export function saveFor(group: Group, level: number, save: Save): number {
  return rowFor(SAVE_ROWS[group], level)[SAVES.indexOf(save) + 1] ?? 20;
}
