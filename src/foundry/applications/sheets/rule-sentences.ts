/** Bonuses and powers in words, for sheets and windows. It is loaded when one first shows any. */
import { complete } from "../../../engine/schema";
import { allModules } from "../../../features/registry";
import { rulesData, type Rules } from "../../../mechanics/rules-data";
import { sentencesOf, type Sentence } from "../../../mechanics/sentences";
import { vocabularyOf, type Vocabulary } from "../../../mechanics/sentences/vocabulary";
import { gameState } from "../../world/game-state";

export function vocabulary(): Vocabulary {
  return vocabularyOf(gameState, allModules());
}

/** The lists at a path under `system`. A Focus power has bonuses there, and no powers. */
export function rulesAt(system: object, root = "rules"): Rules {
  return complete(rulesData.shape, foundry.utils.getProperty(system, root));
}

export function sentencesAt(system: object, root?: string): Sentence[] {
  return sentencesOf(vocabulary(), rulesAt(system, root));
}
