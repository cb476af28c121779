import type { RollKind, Verdict } from "../../engine/dice";
import { forGM, t } from "../../engine/text";
import type { Mark, Outcome } from "./test";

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
