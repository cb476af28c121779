import { equippedOf, type Creature } from "../../engine/creature";
import type { RollKind } from "../../engine/dice";
import type { GameState } from "../../engine/game-state";
import { t } from "../../engine/text";
import { liegeOf } from "../../features/party/data";
import { bonus } from "../../mechanics/bonuses/bonus";
import { holds } from "../../mechanics/facts/predicate";
import { qualityData, qualityOf } from "../qualities/data";
import { focusData, focusSettings, NEEDS, type Need } from "./data";

export const RULE = "house-rules/focus/focus";

/** What Focus is worth to a creature without a Quality. */
export const PLAIN_BONUSES = [bonus("hit", 1), bonus("save", 2)];
const PLAIN_HABITS = { regainOn: 5, startsFocused: false, firstUseFree: false, focusWhenHurt: false };

export const focusRoll: RollKind<{ regainOn?: number }> = {
  name: "FocusRoll",
  formula: () => "1d6",
  verdict: ({ total }, { regainOn = PLAIN_HABITS.regainOn }) =>
    regains(total, regainOn)
      ? { text: t("focus.regained"), tone: "good" }
      : { text: t("focus.notRegained", { regainOn }), tone: "plain" },
};

export function regains(die: number, regainOn: number): boolean {
  return die >= regainOn;
}

/** How a creature gains and keeps Focus. */
export function habitsOf(creature: Pick<Creature, "items">, gameState: GameState): typeof PLAIN_HABITS {
  const quality = qualityOf(creature, gameState);
  return quality ? qualityData.of(quality) : PLAIN_HABITS;
}

/** Characters and named monsters have Focus of their own. Henchmen never do. */
export function canFocus(creature: Creature, gameState: GameState): boolean {
  return (creature.type === "character" || focusData.of(creature).named) && !liegeOf(creature, gameState);
}

export function nextUseIsFree(creature: Pick<Creature, "items" | "system">, gameState: GameState): boolean {
  return habitsOf(creature, gameState).firstUseFree && !focusData.of(creature).freeUsed;
}

export function isEquippedFor(need: Need, self: Creature, gameState: GameState): boolean {
  const weapons = equippedOf(self, "weapon");
  return [undefined, ...weapons].some((weapon) => holds(NEEDS[need], { gameState, self, situation: { weapon } }));
}

/** Where White Box begins to give a bonus. */
const HIGH_DEXTERITY = 15;

/** A stunt's chance, in six. */
export function stuntChance(creature: Creature, gameState: GameState): number {
  const { dex = 0 } = gameState.ruleset.profile(creature, gameState).scores;
  return gameState.settings(focusSettings).stuntChance + (dex >= HIGH_DEXTERITY ? 1 : 0);
}
