import type { Dice, Tone, Verdict } from "../../dice";
import type { Part } from "../../parts";
import { t } from "../../text";

export const REACTIONS = ["hostile", "negative", "uncertain", "positive", "enthusiastic"] as const;
export type Reaction = (typeof REACTIONS)[number];

const TONES: readonly Tone[] = ["bad", "bad", "mixed", "good", "good"];

/** Which of the five rows 2d6 falls in: 2 or less, 3–5, 6–8, 9–11, 12 or more. Reaction and morale share them. */
export function rowOf(total: number): { row: number; tone: Tone } {
  const row = [3, 6, 9, 12].filter((least) => total >= least).length;
  return { row, tone: TONES[row] ?? "mixed" };
}

export async function rollReaction(
  dice: Dice,
  parts: readonly Part[] = [],
): Promise<{ reaction: Reaction; verdict: Verdict }> {
  const { row, tone } = rowOf((await dice.roll("2d6", { label: t("encounter.reaction"), parts })).total);
  const reaction = REACTIONS[row] ?? "uncertain";
  return { reaction, verdict: { text: t(`encounter.reacts.${reaction}`), tone } };
}
