import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import type { DeathRule } from "../../engine/rule-module";
import { t, type Text } from "../../engine/text";
import { incapacity } from "../../mechanics/hit-points/fallen";
import { kimActor } from "./model";

/** A character is dying below 0 and dead at −10. A monster is finished at 0, which spares the table its rolls. */
export const death: DeathRule = {
  floor: ({ type }) => (type === "monster" ? 0 : DEAD_AT),
  vitality({ type, system: { hp } }) {
    if (hp.value <= (type === "monster" ? 0 : DEAD_AT)) return "dead";
    return hp.value < 0 ? "dying" : "up";
  },
};

export function isKnockedOut(creature: Creature): boolean {
  return kimActor.of(creature).nonlethal > Math.max(0, creature.system.hp.value);
}

/** What keeps a creature from acting in this game, beyond its wounds. */
export function plightOf(creature: Creature): Text | null {
  return isKnockedOut(creature) ? t("kim.condition.knockedOut") : null;
}

export function isHelpless(gameState: GameState, creature: Creature): boolean {
  return incapacity(creature, gameState) !== null;
}

export const DEAD_AT = -10;
