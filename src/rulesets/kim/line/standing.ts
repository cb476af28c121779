import type { Creature } from "../../../engine/creature";
import { fighterOf, type Fighter, type GameState } from "../../../engine/game-state";
import { isDead } from "../../../mechanics/hit-points/fallen";
import { isHelpless } from "../death";
import { lineActor, lineSettings } from "./model";

/** Whether the Line stands in for the map, with all of these creatures on it. */
export function onBoard(gameState: GameState, ...creatures: Creature[]): boolean {
  if (gameState.settings(lineSettings).mode !== "board" || !gameState.fight()?.round) return false;
  return creatures.every((creature) => fighterOf(gameState, creature));
}

export function isGone(gameState: GameState, { creature, defeated }: Fighter): boolean {
  return defeated || isDead(creature, gameState);
}

export function canAct(gameState: GameState, fighter: Fighter): boolean {
  return !fighter.defeated && !isHelpless(gameState, fighter.creature);
}

/** The card that holds a creature's token. It goes home when either of the two is out of the fight. */
export function cardUnder(gameState: GameState, creature: Creature): Fighter | undefined {
  const self = fighterOf(gameState, creature);
  const card = fighterOf(gameState, { uuid: lineActor.of(creature).on });
  return onBoard(gameState) && self && card && canAct(gameState, self) && !isGone(gameState, card) ? card : undefined;
}
