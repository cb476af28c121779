import { forGM } from "../../engine/text";
import { totalText } from "../../engine/parts";
import { unknownIn } from "../../engine/parts";
import { judgedBy, type Dice, type RollKind, type RollOptions, type Verdict } from "../../engine/dice";
import { chanceOf } from "../../engine/dice/odds";
import { part, sum, type Part, type Sum } from "../../engine/parts";
import { t, type Text } from "../../engine/text";
import { rankName, type Rank, type Tables } from "./ranks";

/** What a d20 is rolled against: the target, the highest Perfect and the lowest Fumble. */
export interface Mark {
  target: number;
  perfect: number;
  fumble: number;
  /** How much of the target comes from unidentified items. */
  unknown?: number;
}

export interface Test extends Mark {
  rank: Rank;
  sum: Sum;
}

export interface Outcome {
  result: "perfect" | "success" | "failure" | "fumble";
  made: boolean;
  margin: number;
  /** Its margin would give an unidentified item away. */
  secret?: boolean;
}

/** Better than the attacker by this much, a defender gets a free action. */
const WIDE_OPEN = 10;

export function testOf(rank: Rank, parts: readonly Part[], tables: Tables): Test {
  const all = sum([part(rankName(rank), tables.targets[rank]), ...parts]);
  return {
    rank,
    sum: all,
    target: all.total,
    perfect: tables.perfects[rank],
    fumble: tables.fumbles[rank],
    ...unknownIn(all.parts),
  };
}

/** Targets are never clamped: a 20 fails whatever its margin, and a 1 succeeds. */
export function judge(die: number, { target, perfect, fumble, unknown }: Mark): Outcome {
  const made = die === 1 || (die !== 20 && die <= target);
  const outcome = { made, margin: target - die, ...(Boolean(unknown) && { secret: true }) };
  if (made) return { ...outcome, result: die <= perfect ? "perfect" : "success" };
  return { ...outcome, result: die >= fumble ? "fumble" : "failure" };
}

export function isAlmost({ result, margin }: Outcome): boolean {
  return result === "failure" && margin < 0 && margin >= -2;
}

/** Success beats failure, then a Perfect beats a plain success, then the margin decides. A tie beats nothing. */
export function beats(attacker: Outcome, defender: Outcome): boolean {
  const grade = ({ made, result }: Outcome): number => Number(made) + Number(result === "perfect");
  return (grade(attacker) - grade(defender) || attacker.margin - defender.margin) > 0;
}

/** A contest, or with no defender an unopposed attack. */
export function contest(attacker: Outcome, defender: Outcome | null): { hit: boolean; riposte: boolean } {
  const hit = attacker.made && (!defender || beats(attacker, defender));
  if (hit || attacker.result === "perfect") return { hit, riposte: false };
  const outclassed = defender?.made === true && defender.margin - attacker.margin >= WIDE_OPEN;
  return { hit, riposte: attacker.result === "fumble" || defender?.result === "perfect" || outclassed };
}

export function chanceToMake(mark: Mark): number {
  return chanceOf(1, 20, (die) => judge(die, mark).made);
}

/** Counted over every pair of dice. */
export function contestOdds(attacker: Mark, defender: Mark | null): { hit: number; riposte: number } {
  const ways = { hit: 0, riposte: 0 };
  for (let first = 1; first <= 20; first++) {
    for (let second = 1; second <= 20; second++) {
      const { hit, riposte } = contest(judge(first, attacker), defender && judge(second, defender));
      ways.hit += Number(hit);
      ways.riposte += Number(riposte);
    }
  }
  return { hit: ways.hit / 400, riposte: ways.riposte / 400 };
}

export function verdictOf(outcome: Outcome): Verdict {
  const { result, made, margin } = outcome;
  const by = Math.abs(margin);
  if (result === "perfect") return { text: t("blackbox.result.perfect"), tone: "good" };
  if (result === "fumble") return { text: t("blackbox.result.fumble"), tone: "bad" };
  if (outcome.secret) {
    const { text } = verdictOf({ result, made, margin });
    return {
      text: forGM(text, t(made ? "blackbox.result.madeIt" : "blackbox.result.missedIt")),
      tone: made ? "good" : "bad",
    };
  }
  if (made && margin <= 0) return { text: t("blackbox.result.barely"), tone: "good" };
  if (made) return { text: t("blackbox.result.made", { by }), tone: "good" };
  if (isAlmost(outcome)) return { text: t("blackbox.result.almost", { by }), tone: "mixed" };
  return { text: margin < 0 ? t("blackbox.result.missed", { by }) : t("blackbox.result.twenty"), tone: "bad" };
}

export const rollUnder: RollKind<Partial<Mark>> = {
  name: "RollUnderRoll",
  formula: () => "1d20",
  verdict: ({ natural }, { target = 0, perfect = 1, fumble = 20, unknown }) =>
    verdictOf(judge(natural, { target, perfect, fumble, unknown })),
};

export async function rollTest(dice: Dice, mark: Mark, what: Text, options: RollOptions = {}): Promise<Outcome> {
  const { target, perfect, fumble, unknown } = mark;
  const label = t("blackbox.under", { what, target: totalText(target, unknown) });
  const { natural } = await dice.roll("1d20", {
    label,
    kind: judgedBy(rollUnder, { target, perfect, fumble, ...(unknown ? { unknown } : {}) }),
    ...options,
  });
  return judge(natural, mark);
}
