import type { Context } from "../../engine/action";
import type { Creature } from "../../engine/creature";
import { judgedBy } from "../../engine/dice";
import type { GameState } from "../../engine/game-state";
import { sameKeyword, scoreKey } from "../../engine/keywords";
import { sum, type Part } from "../../engine/parts";
import { t } from "../../engine/text";
import type { SaveRules } from "../../mechanics/save/save";
import { SCORES, settings, type Score } from "./model";
import { adjustment, saveTargetOf, scorePart } from "./numbers";
import { CHECK_TARGET, checkRoll, saveRoll } from "./roll-kinds";

export const RULE = "lighthack-rules/playing/checks-and-saves";

export function scoreNamed(word: string): Score | undefined {
  return SCORES.find((score) => sameKeyword(score, scoreKey(word)));
}

export function checkParts(creature: Creature, score: Score): Part[] {
  return sum([...scorePart(creature, score), ...adjustment(creature, "check")]).parts;
}

export async function rollCheck(
  { dice }: Pick<Context, "dice">,
  creature: Creature,
  score: Score,
  more: readonly Part[] = [],
): Promise<boolean> {
  const { total } = await dice.roll("2d6", {
    label: t("lighthack.roll.checkNeeds", { target: CHECK_TARGET }),
    parts: [...checkParts(creature, score), ...more],
    kind: judgedBy(checkRoll, { target: CHECK_TARGET }),
  });
  return total >= CHECK_TARGET;
}

/** The dangers that each setting covers. */
const DANGERS = {
  bodySave: /poison|venom|disease|death|paraly|petrif|stone/,
  dodgeSave: /breath|trap|wand|fire/,
  mindSave: /spell|magic|charm|fear|gaze|know/,
} as const;

/** The attribute that the tags name or, failing that, the one that this table uses against such a danger. */
function scoreAgainst(tags: readonly string[], gameState: GameState): Score | "" {
  const danger = (["bodySave", "dodgeSave", "mindSave"] as const).find((key) =>
    DANGERS[key].test(tags.join(" ").toLowerCase()),
  );
  return SCORES.find((score) => tags.includes(score)) ?? (danger ? gameState.settings(settings)[danger] : "");
}

/** A natural 1 or 20 is nothing special. */
export const saves: SaveRules = {
  rule: RULE,
  choices: [
    { value: "", label: t("save.anything") },
    ...SCORES.map((value) => ({ value, label: t(`lighthack.field.${value}`) })),
  ],
  kindOf(tags) {
    const score = tags.map(scoreNamed).find(Boolean);
    return score
      ? { tags: [score], title: t("lighthack.roll.saveOf", { score: t(`lighthack.field.${score}`) }) }
      : { tags: [] };
  },
  target: saveTargetOf,
  parts: (creature, tags, gameState) => scorePart(creature, scoreAgainst(tags, gameState)),
  roll: saveRoll,
};
