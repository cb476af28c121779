import { judgedBy, type Dice, type RollOptions } from "../../engine/dice";
import { chanceOf } from "../../engine/dice/odds";
import { part, sum, totalText, unknownIn, type Part, type Sum } from "../../engine/parts";
import { t, type Text } from "../../engine/text";
import { rankName, type Rank, type Tables } from "./ranks";
import { judge, rollUnder } from "./roll-under";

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
