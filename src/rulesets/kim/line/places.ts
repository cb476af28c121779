import { clamp } from "../../../engine/clamp";
import type { Creature } from "../../../engine/creature";
import { fighterOf, type Fighter, type GameState } from "../../../engine/game-state";
import { modsOf, sizeStep, speedOf } from "../stats";
import { hasFeat } from "../traits";
import { lineActor, lineSettings } from "./model";
import { canAct, cardUnder, isGone, onBoard } from "./standing";

export function isOn(gameState: GameState, creature: Creature, card: Creature): boolean {
  return lineActor.of(creature).on === card.uuid && cardUnder(gameState, creature) !== undefined;
}

export function tokensOn(gameState: GameState, card: Creature): Fighter[] {
  return gameState.fight()?.fighters.filter(({ creature }) => isOn(gameState, creature, card)) ?? [];
}

export function isInMelee(gameState: GameState, creature: Creature): boolean {
  const near = [...tokensOn(gameState, creature), cardUnder(gameState, creature)];
  return near.some((fighter) => fighter && !fighter.hidden);
}

export function mayStrike(gameState: GameState, attacker: Creature, target: Creature): boolean {
  return (
    isOn(gameState, attacker, target) || (gameState.settings(lineSettings).mutual && isOn(gameState, target, attacker))
  );
}

/** Five of a size can surround a creature, and two more or fewer for each step of difference. */
export function mostFlankers(targetLargerBy: number): number {
  return Math.max(1, 5 + 2 * targetLargerBy);
}

export function roomAround(card: Creature, newcomer: Creature): number {
  return mostFlankers(sizeStep(card) - sizeStep(newcomer));
}

/** Whether a creature that begins its turn now is flanking. */
export function beginsFlanking(gameState: GameState, creature: Creature): boolean {
  const card = cardUnder(gameState, creature)?.creature;
  if (!card || roomAround(card, creature) < 2) return false;
  const side = fighterOf(gameState, creature)?.side;
  return tokensOn(gameState, card).filter((fighter) => fighter.side === side).length >= 2;
}

/** Beside a map, the players say who flanks by a condition. */
export function flanks(gameState: GameState, attacker: Creature, target: Creature): boolean {
  return (
    attacker.statuses.includes("flanking") || (lineActor.of(attacker).flanking && isOn(gameState, attacker, target))
  );
}

/** A full set is a 10 ft chip for every ten feet of speed, and one 5 ft chip. */
export function tensOf(gameState: GameState, creature: Creature): number {
  return clamp(Math.floor(speedOf(gameState, creature).total / 10), 0, 30);
}

export function hasOpportunity(creature: Creature): boolean {
  const most = 1 + (hasFeat(creature, "combat-reflexes") ? Math.max(0, modsOf(creature).dex) : 0);
  return lineActor.of(creature).opportunities < most;
}

export function standsGuard(creature: Creature): boolean {
  const { guards } = lineActor.of(creature);
  return guards === "usual" ? creature.type === "character" : guards === "yes";
}

/** The allies who could take a shot meant for the target. */
export function protectorsOf(gameState: GameState, target: Creature, attacker: string): Creature[] {
  if (!onBoard(gameState, target)) return [];
  const side = fighterOf(gameState, target)?.side;
  return (gameState.fight()?.fighters ?? [])
    .filter((fighter) => fighter.side === side && !fighter.hidden && canAct(gameState, fighter))
    .map(({ creature }) => creature)
    .filter((ally) => ally.uuid !== target.uuid && ally.uuid !== attacker && standsGuard(ally))
    .filter((ally) => lineActor.of(ally).tens + lineActor.of(ally).fives > 0);
}

/** An area catches its cards and the tokens on them, but not those at reach. */
export function caughtBy(gameState: GameState, cards: readonly string[]): Fighter[] {
  return (gameState.fight()?.fighters ?? []).filter((fighter) => {
    const { creature } = fighter;
    if (isGone(gameState, fighter)) return false;
    const under = lineActor.of(creature).atReach ? undefined : cardUnder(gameState, creature);
    return cards.includes(creature.uuid) || (under !== undefined && cards.includes(under.creature.uuid));
  });
}
