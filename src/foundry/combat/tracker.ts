import { SYSTEM_ID } from "../../engine/ids";
import { same } from "../../engine/schema";
import {
  followTracker,
  NOT_BEGUN,
  type Entrant,
  type Position,
  type Progress,
  type Tracker,
} from "../../mechanics/rounds/rounds";
import { gameState } from "../world/game-state";
import { worldEditsMayBe } from "../writes/world-edits";
import { initiativeSlot, rollInitiative } from "./initiative";
import { markPhase, phaseOf, phasesInPlay, reachedByPhase } from "./phases";
import { sideOf } from "./sides";
import { markTakenBack, takeBackEach } from "./take-back";
import { runUpkeep, upkeepCards } from "./upkeep";

type AnyCombat = Combat.Implementation;
type AnyCombatant = Combatant.Implementation;

export function firstTurn(combat: AnyCombat): number {
  return Math.max(
    0,
    combat.turns.findIndex(({ isDefeated }) => !isDefeated),
  );
}

function entrantOf({ id, actor, initiative, isDefeated }: AnyCombatant): Entrant {
  return { id: id ?? "", creature: actor?.uuid ?? null, initiative: initiative ?? null, defeated: isDefeated };
}

/** Everyone up to the current turn and, where sides act together, the rest of their sides. */
function reachedByTurn(combat: AnyCombat): AnyCombatant[] {
  const passed = combat.turns.slice(0, (combat.turn ?? 0) + 1);
  const sides = new Set(passed.map(sideOf));
  return gameState.ruleset.initiative.bySide
    ? combat.turns.filter((combatant) => sides.has(sideOf(combatant)))
    : passed;
}

function actingIn(combat: AnyCombat): AnyCombatant[] {
  const current = combat.combatant ? [combat.combatant] : [];
  if (!gameState.ruleset.initiative.bySide) return current;
  const sides = phasesInPlay().length > 0 ? (phasesInPlay()[phaseOf(combat).index]?.acts ?? []) : current.map(sideOf);
  return combat.turns.filter((combatant) => sides.includes(sideOf(combatant)));
}

async function goTo(combat: AnyCombat, position: Position | "top"): Promise<void> {
  if (phasesInPlay().length > 0) {
    if (position === "top" || position.index === phaseOf(combat).index) return;
    return markPhase(combat, { round: combat.round, index: position.index });
  }
  const held = position === "top" ? firstTurn(combat) : combat.turns.findIndex(({ id }) => id === position.id);
  const turn = held >= 0 || position === "top" ? held : Math.min(position.index, combat.turns.length - 1);
  if (turn >= 0 && turn !== combat.turn) await combat.update({ turn }, { turnEvents: false });
}

function exists(combat: AnyCombat): boolean {
  return game.combats.has(combat.id ?? "");
}

function progressOf(combat: AnyCombat): Progress {
  return combat.getFlag(SYSTEM_ID, "progress") ?? NOT_BEGUN;
}

/** A flag is merged with the one before, so `retreating` has to be cleared by name. */
async function store(combat: AnyCombat, given: Progress): Promise<void> {
  const progress = { retreating: false, ...given };
  const isStored = same(progress, { retreating: false, ...progressOf(combat) });
  if (!isStored && exists(combat)) await combat.setFlag(SYSTEM_ID, "progress", progress);
}

/** A combat, as the rules that keep upkeep in step with it see it. */
function trackerOf(combat: AnyCombat): Tracker {
  const { roll, eachRound, bySide } = gameState.ruleset.initiative;
  const byPhase = phasesInPlay().length > 0;
  const combatantsOf = (entrants: readonly Entrant[]): AnyCombatant[] =>
    entrants.flatMap(({ id }) => combat.combatants.get(id) ?? []);
  return {
    rules: { rolls: Boolean(roll), eachRound, ownTurns: !bySide && !byPhase },
    round: () => combat.round,
    position: () =>
      byPhase
        ? { index: phaseOf(combat).index, id: null }
        : { index: combat.turn ?? 0, id: combat.combatant?.id ?? null },
    entrants: () => combat.turns.map(entrantOf),
    reached: () => (reachedByPhase(combat) ?? reachedByTurn(combat)).map(entrantOf),
    acting: () => actingIn(combat).map(entrantOf),
    store: (progress) => store(combat, progress),
    run: (round, moment, entrants) => runUpkeep(combat, round, moment, combatantsOf(entrants)),
    takeBack: (round, moment, entrants) => takeBackEach(upkeepCards(combat, round, moment, combatantsOf(entrants))),
    async roll(entrants, round) {
      const ids = entrants.map(({ id }) => id);
      if (round === undefined) return rollInitiative(combat, ids);
      const { id, standing } = initiativeSlot(combat, round);
      if (!standing) await rollInitiative(combat, ids, { id, round });
    },
    async dropUndoneRoll(round) {
      const { standing } = initiativeSlot(combat, round);
      if (!standing || worldEditsMayBe(standing) !== "made") return false;
      await markTakenBack([standing]);
      return true;
    },
    async setOrder(order) {
      const updates = order.map(({ id, initiative }) => ({ _id: id, initiative }));
      await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    },
    goTo: (position) => goTo(combat, position),
  };
}

/** Runs or takes back upkeep until it has caught up with the combat. `opening` is the round that it was in when asked. */
export async function followCombat(combat: AnyCombat, opening: number): Promise<void> {
  if (exists(combat)) await store(combat, await followTracker(trackerOf(combat), progressOf(combat), opening));
}
