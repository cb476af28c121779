import { clamp } from "../../engine/clamp";
import type { Creature } from "../../engine/creature";
import { evaluate } from "../../engine/dice/expression";
import { uses, type GameState } from "../../engine/game-state";
import { Refusal, t, type Text } from "../../engine/text";
import { HIGHEST_SCORE } from "../../mechanics/progression/scores";
import { elementSettings, type Reward } from "./data";

const MOST_LOOT = 1_000_000;

export function lootOf({ system: { level } }: Creature, gameState: GameState): number {
  const profile = (name: string): number | undefined => (name === "level" ? Math.max(1, level) : undefined);
  try {
    return clamp(Math.floor(evaluate(gameState.settings(elementSettings).loot, profile)), 0, MOST_LOOT);
  } catch (error) {
    // A sum that divides by zero at this level must not cost the creature its other rewards.
    if (error instanceof Refusal && error.reason.key === "formula.noNumber") return 0;
    throw error;
  }
}

export function raisable(creature: Creature, gameState: GameState): [string, number][] {
  if (!gameState.ruleset.raiseScore) return [];
  return Object.entries(gameState.ruleset.profile(creature, gameState).scores).filter(
    ([, score]) => score < HIGHEST_SCORE,
  );
}

/** The rewards that this game can give this creature. */
export function rewardsFor(creature: Creature, gameState: GameState): { reward: Reward; label: Text; hint: Text }[] {
  const possible = {
    actionHero: uses(gameState, "tempo"),
    loot: true,
    magicItem: true,
    longHaul: raisable(creature, gameState).length > 0,
  };
  const figures = { gold: lootOf(creature, gameState), points: ACTION_HERO };
  return (Object.keys(possible) as Reward[])
    .filter((reward) => possible[reward])
    .map((reward) => ({
      reward,
      label: t(`elements.reward.${reward}`, figures),
      hint: t(`elements.rewardHint.${reward}`, figures),
    }));
}

export const ACTION_HERO = 2;
