import type { Context } from "../action";
import { type Part, part, sum } from "../parts";
import { s } from "../schema";
import type { Text } from "../text";
import { withModifier } from "./formula";
import type { RollKind, Verdict } from "./index";

export function goodOrBad(made: boolean, good: Text, bad: Text): Verdict {
  return made ? { text: good, tone: "good" } : { text: bad, tone: "bad" };
}

/** A sort of roll that is made by reaching a target. */
export function reachingRoll(
  name: string,
  dice: string,
  verdictOf: (made: boolean) => Verdict,
): RollKind<{ target: number }> {
  return {
    name,
    formula: ({ modifier }) => withModifier(dice, modifier),
    verdict: ({ total }, { target }) => verdictOf(total >= target),
  };
}

/** Splits words such as "poison -2", as a journal's button or a macro gives them. Their number adds to `modifier`. */
export function readCall(call: string, modifier: number): { words: string; modifier: number } {
  const [, words = "", sign, size] = /^(.*?)(?:([+−–-]) ?(\d{1,2}))?$/s.exec(call.trim().slice(0, 80)) ?? [];
  return { words: words.trim(), modifier: modifier + Number(size ?? 0) * (sign === "+" ? 1 : -1) };
}

/** The modifier that was given, or with Shift the one that the user types. */
export async function askModifier(
  context: Context,
  { title, label, most = 99 }: { title: Text; label: Text; most?: number },
  given: number,
): Promise<Part[]> {
  const fields = { modifier: s.int(given, { min: -most, max: most, label }) };
  const { modifier } = context.wantsOptions ? await context.ask({ title, fields }) : { modifier: given };
  return sum([part(label, modifier)]).parts;
}
