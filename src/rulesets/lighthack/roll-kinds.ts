import type { Verdict } from "../../engine/dice";
import { goodOrBad, reachingRoll } from "../../engine/dice/checks";
import { t } from "../../engine/text";
import { saveVerdict } from "../../mechanics/save/save";

export const CHECK_TARGET = 8;

export function verdictOf(made: boolean): Verdict {
  return goodOrBad(made, t("lighthack.roll.success"), t("lighthack.roll.failure"));
}

export const checkRoll = reachingRoll("AttributeCheckRoll", "2d6", verdictOf);
export const saveRoll = reachingRoll("AttributeSaveRoll", "1d20", saveVerdict);
