import { SYSTEM_ID } from "../../rules/ids";
import { same } from "../../rules/schema";
import { gmMessageId } from "../chat/answers";
import { mayWrite } from "../migration/lock";
import { table } from "../world/table";
import { isLeadingTab } from "../writes/tabs";
import { rollInitiative } from "./initiative";
import { phasesInPlay, reachedByPhase } from "./phases";
import { sideOf } from "./sides";
import { runUpkeep } from "./upkeep";

type AnyCombat = Combat.Implementation;
type AnyCombatant = Combatant.Implementation;

/** How far upkeep has run: the furthest round begun, and the combatants whose turn has started in it. */
export interface Progress {
  round: number;
  started: string[];
  /** Who was in the fight by then, in a game where each has a turn of their own. */
  present?: string[];
}

let queue: Promise<void> = Promise.resolve();

/** Resolves when this client has no upkeep left to run. */
export function upkeepDone(): Promise<void> {
  return queue;
}

function enqueue(work: () => Promise<void>): Promise<void> {
  queue = queue
    .then(async () => {
      if (mayWrite() && game.user.isActiveGM && (await isLeadingTab())) await work();
    })
    .catch((error: unknown) => console.error(error));
  return queue;
}

function idsOf(combatants: readonly AnyCombatant[]): string[] {
  return combatants.map(({ id }) => id ?? "");
}

async function startTurns(combat: AnyCombat, progress: Progress, reached: readonly AnyCombatant[]): Promise<void> {
  const started = new Set(progress.started);
  const fresh = reached.filter(({ id }) => !started.has(id ?? ""));
  if (fresh.length === 0) return;
  progress.started = [...started, ...idsOf(fresh)];
  await runUpkeep(
    combat,
    progress.round,
    "turnStart",
    fresh.filter(({ isDefeated }) => !isDefeated),
  );
}

function unrolled(combat: AnyCombat): string[] {
  if (!table.ruleset.initiative.roll) return [];
  return idsOf(combat.turns.filter(({ actor, initiative }) => actor && typeof initiative !== "number"));
}

export function firstTurn(combat: AnyCombat): number {
  return Math.max(
    0,
    combat.turns.findIndex(({ isDefeated }) => !isDefeated),
  );
}

async function startRound(combat: AnyCombat, last: Progress, round: number): Promise<void> {
  if (last.round === 0) await runUpkeep(combat, round, "fightStart", combat.turns);
  else {
    await startTurns(combat, last, combat.turns);
    await runUpkeep(combat, last.round, "roundEnd", combat.turns);
  }
  const id = gmMessageId(combat.id ?? "", round, "initiative");
  const rolling = last.round > 0 && table.ruleset.initiative.eachRound ? idsOf(combat.turns) : unrolled(combat);
  if (rolling.length > 0 && !game.messages.has(id)) {
    await rollInitiative(combat, rolling, id);
    // Core keeps the turn on whoever had it through a reordering, but a new round starts at the top.
    const turn = firstTurn(combat);
    if (combat.round === round && combat.turn !== turn) await combat.update({ turn }, { turnEvents: false });
  }
  await runUpkeep(combat, round, "roundStart", combat.turns);
}

/** Latecomers begin the fight now. One whose place in the order has gone by has no turn until the next round. */
async function admit(combat: AnyCombat, progress: Progress, known: readonly string[] | undefined): Promise<void> {
  if (table.ruleset.initiative.bySide || phasesInPlay().length > 0) return;
  progress.present = idsOf(combat.turns).toSorted();
  const before = new Set(known ?? progress.present);
  const late = combat.turns.filter(({ id }) => !before.has(id ?? ""));
  if (late.length === 0) return;
  const passed = combat.turns.slice(0, combat.turn ?? 0);
  progress.started = [...progress.started, ...idsOf(late.filter((each) => passed.includes(each)))];
  // A second place in the order does not begin the fight afresh for a creature that is already in it.
  const fighting = new Set(combat.turns.filter((each) => !late.includes(each)).map(({ actor }) => actor));
  const newcomers = late.filter(({ actor }) => !fighting.has(actor));
  await runUpkeep(combat, progress.round, "fightStart", newcomers);
}

/** Everyone up to the current turn and, where sides act together, the rest of their sides. */
function reachedBy(combat: AnyCombat): AnyCombatant[] {
  const passed = combat.turns.slice(0, (combat.turn ?? 0) + 1);
  const sides = new Set(passed.map(sideOf));
  return table.ruleset.initiative.bySide ? combat.turns.filter((combatant) => sides.has(sideOf(combatant))) : passed;
}

/**
 * Runs whatever upkeep the combat's present round and turn call for and that has not been run.
 * It reads the state and not the event, so a skip catches up and a step back repeats nothing.
 */
export function catchUp(combat: AnyCombat): Promise<void> {
  return enqueue(async () => {
    const stored = combat.getFlag(SYSTEM_ID, "progress") ?? { round: 0, started: [] };
    const { round } = combat;
    const exists = (): boolean => game.combats.has(combat.id ?? "");
    if (!exists() || !combat.started || round < stored.round) return;
    const progress: Progress = round > stored.round ? { round, started: [] } : { ...stored };
    if (round > stored.round) await startRound(combat, { ...stored }, round);
    else if (unrolled(combat).length > 0) await rollInitiative(combat, unrolled(combat));
    if (combat.round === round) await admit(combat, progress, stored.present);
    if (combat.round === round) await startTurns(combat, progress, reachedByPhase(combat) ?? reachedBy(combat));
    const moved =
      progress.round !== stored.round ||
      progress.started.length !== stored.started.length ||
      !same(progress.present, stored.present);
    if (moved && exists()) await combat.setFlag(SYSTEM_ID, "progress", progress);
  });
}

export function endFight(combat: AnyCombat): Promise<void> {
  return enqueue(async () => (await import("./ending")).closeFight(combat));
}
