import type { FightMoment } from "../../engine/rule-module";

/** One place in the turn order. A creature may hold several. */
export interface Entrant {
  id: string;
  /** The creature's UUID, or null if its actor has been deleted. */
  creature: string | null;
  initiative: number | null;
  defeated: boolean;
}

/** How far a round has got: the number of a turn and whose it is, or the number of a phase. */
export interface Position {
  index: number;
  id: string | null;
}

export type TurnOrder = Pick<Entrant, "id" | "initiative">[];

/** A round as it was when the fight left it. */
interface LeftRound {
  round: number;
  started: string[];
  at: Position | null;
  order: TurnOrder;
}

/** How far upkeep has run. */
export interface Progress {
  round: number;
  /** The entrants whose turn has started in this round, in the order that it did. */
  started: string[];
  /** The creatures whose turn has ended in this round. */
  ended?: string[];
  at?: Position | null;
  /** The entrants that have been seen, in a game where each has a turn of its own. */
  present?: string[];
  /** The creatures that have had their fight-start upkeep. */
  begun?: string[];
  left?: LeftRound[];
  /** A step back from this round has begun. Whoever reads this finishes it, wherever the fight has gone since. */
  retreating?: boolean;
}

/** A fight in the tracker. Its round and position are the user's, and may change during any `await`. */
export interface Tracker {
  rules: { rolls: boolean; eachRound: boolean; ownTurns: boolean };
  round(): number;
  position(): Position;
  /** In turn order. */
  entrants(): Entrant[];
  /** The entrants whose turn has come by the present position. */
  reached(): Entrant[];
  /** Those of them whose turn it still is. */
  acting(): Entrant[];
  /** Called before anything is taken back, so that a client which takes over does not count that upkeep as run. */
  store(progress: Progress): Promise<void>;
  /** Runs a moment's upkeep, but not for a creature whose card for it still stands. */
  run(round: number, moment: FightMoment, entrants: readonly Entrant[]): Promise<void>;
  /** Undoes that upkeep, wherever it still can be undone. */
  takeBack(round: number, moment: FightMoment, entrants: readonly Entrant[]): Promise<void>;
  /** Rolls initiative for the opening of a round or, with no round, for latecomers. */
  roll(entrants: readonly Entrant[], round?: number): Promise<void>;
  /** Takes back a round's initiative roll if the GM has pressed its Undo, and says whether they had. */
  dropUndoneRoll(round: number): Promise<boolean>;
  setOrder(order: TurnOrder): Promise<void>;
  /** Gives the turn to a position, or to the top of the order. */
  goTo(position: Position | "top"): Promise<void>;
}

export const NOT_BEGUN: Progress = { round: 0, started: [] };

/** How many rounds each side of the present one keep their order. Upkeep is taken back from any distance. */
const ROUNDS_KEPT = 10;

function idsOf(entrants: readonly Entrant[]): string[] {
  return entrants.map(({ id }) => id);
}

function creaturesOf(entrants: readonly Entrant[]): string[] {
  return entrants.flatMap(({ creature }) => creature ?? []);
}

function unrolled(tracker: Tracker): Entrant[] {
  if (!tracker.rules.rolls) return [];
  return tracker.entrants().filter(({ creature, initiative }) => creature && initiative === null);
}

function asLeft(tracker: Tracker, { round, started, at = null }: Progress): LeftRound {
  const order = tracker.rules.eachRound ? tracker.entrants().map(({ id, initiative }) => ({ id, initiative })) : [];
  return { round, started, at, order };
}

function without(progress: Progress, round: number): LeftRound[] {
  const isNear = (each: LeftRound): boolean => Math.abs(each.round - round) <= ROUNDS_KEPT;
  return (progress.left ?? []).filter((each) => each.round !== round && isNear(each));
}

/** Anyone who was not in that order is left to roll as a latecomer. */
function restoreOrder(tracker: Tracker, { order }: LeftRound): Promise<void> {
  const initiatives = new Map(order.map(({ id, initiative }) => [id, initiative]));
  return tracker.setOrder(tracker.entrants().map(({ id }) => ({ id, initiative: initiatives.get(id) ?? null })));
}

/** The entrants of creatures that have no place among `started`. A second place brings no second upkeep. */
function notStarted(tracker: Tracker, started: readonly string[], among: readonly Entrant[]): Entrant[] {
  const done = new Set(creaturesOf(tracker.entrants().filter(({ id }) => started.includes(id))));
  return among.filter(({ creature }) => creature && !done.has(creature));
}

async function startTurns(tracker: Tracker, progress: Progress, reached: readonly Entrant[]): Promise<Progress> {
  const fresh = reached.filter(({ id }) => !progress.started.includes(id));
  const due = notStarted(tracker, progress.started, fresh).filter(({ defeated }) => !defeated);
  if (due.length > 0) await tracker.run(progress.round, "turnStart", due);
  return { ...progress, started: [...progress.started, ...idsOf(fresh)] };
}

/** Ends each turn that has started and is not among `acting`, and takes back the end of any other. */
async function endTurns(tracker: Tracker, progress: Progress, acting: readonly Entrant[]): Promise<Progress> {
  const { round, started, ended: before = [] } = progress;
  const over = tracker.entrants().filter(({ id }) => started.includes(id) && !idsOf(acting).includes(id));
  const ended = creaturesOf(over);
  const hadEnded = ({ creature }: Entrant): boolean => before.includes(creature ?? "");
  const reopened = tracker.entrants().filter((each) => hadEnded(each) && !ended.includes(each.creature ?? ""));
  const due = over.filter((each) => each.creature && !each.defeated && !hadEnded(each));
  if (reopened.length > 0) {
    await tracker.store({ ...progress, ended: before.filter((creature) => ended.includes(creature)) });
    await tracker.takeBack(round, "turnEnd", reopened);
  }
  if (due.length > 0) await tracker.run(round, "turnEnd", due);
  return { ...progress, ended };
}

async function takeBackTurns(tracker: Tracker, round: number, kept: readonly string[]): Promise<void> {
  await tracker.takeBack(round, "turnEnd", notStarted(tracker, kept, tracker.entrants()));
  await tracker.takeBack(round, "turnStart", notStarted(tracker, kept, tracker.entrants()));
}

async function begin(tracker: Tracker, round: number): Promise<Progress> {
  const entrants = tracker.entrants();
  await tracker.run(round, "fightStart", entrants);
  const rolling = unrolled(tracker);
  if (rolling.length > 0) {
    await tracker.roll(rolling, round);
    if (tracker.round() === round) await tracker.goTo("top");
  }
  await tracker.run(round, "roundStart", tracker.entrants());
  return { round, started: [], at: null, present: idsOf(entrants), begun: creaturesOf(entrants), left: [] };
}

async function advance(tracker: Tracker, progress: Progress): Promise<Progress> {
  const round = progress.round + 1;
  const leaving = asLeft(tracker, progress);
  await endTurns(tracker, await startTurns(tracker, await endTurns(tracker, progress, []), tracker.entrants()), []);
  await tracker.run(progress.round, "roundEnd", tracker.entrants());
  if (tracker.rules.rolls && tracker.rules.eachRound) {
    // A round that the GM has stepped back from keeps its roll, which a player may have paid to improve.
    const before = progress.left?.find((each) => each.round === round);
    await (before ? restoreOrder(tracker, before) : tracker.roll(tracker.entrants(), round));
    if (tracker.round() === round) await tracker.goTo("top");
  }
  await tracker.run(round, "roundStart", tracker.entrants());
  return {
    ...progress,
    round,
    started: [],
    ended: [],
    at: null,
    left: [...without(progress, progress.round), leaving],
  };
}

/** Takes back what `advance` or `begin` did, newest first. */
async function retreat(tracker: Tracker, { retreating, ...progress }: Progress): Promise<Progress> {
  const round = progress.round - 1;
  if (!retreating) await tracker.store({ ...progress, retreating: true });
  await takeBackTurns(tracker, progress.round, []);
  await tracker.takeBack(progress.round, "roundStart", tracker.entrants());
  const leaving = (await tracker.dropUndoneRoll(progress.round)) ? [] : [asLeft(tracker, progress)];
  if (round === 0) {
    await tracker.takeBack(progress.round, "fightStart", tracker.entrants());
    return { ...NOT_BEGUN, at: null, present: [], begun: [], left: [] };
  }
  await tracker.takeBack(round, "roundEnd", tracker.entrants());
  const before = progress.left?.find((each) => each.round === round);
  const { started = idsOf(tracker.entrants()), at = null } = before ?? {};
  await takeBackTurns(tracker, round, started);
  if (before && tracker.rules.rolls && tracker.rules.eachRound) await restoreOrder(tracker, before);
  if (at && tracker.round() === round) await tracker.goTo(at);
  const ended = creaturesOf(tracker.entrants().filter(({ id }) => started.includes(id)));
  return { ...progress, round, started, ended, at, left: [...without(progress, progress.round), ...leaving] };
}

/** Latecomers begin the fight now. One whose place in the order has gone by has no turn until the next round. */
async function admit(tracker: Tracker, progress: Progress): Promise<Progress> {
  if (!tracker.rules.ownTurns) return progress;
  const entrants = tracker.entrants();
  const known = progress.present ?? idsOf(entrants);
  const late = entrants.filter(({ id }) => !known.includes(id));
  const passed = entrants.slice(0, tracker.position().index).filter((each) => late.includes(each));
  const begun = new Set([...(progress.begun ?? []), ...creaturesOf(entrants.filter((each) => !late.includes(each)))]);
  const newcomers = late.filter(({ creature }) => creature && !begun.has(creature));
  if (newcomers.length > 0) await tracker.run(progress.round, "fightStart", newcomers);
  return {
    ...progress,
    started: [...idsOf(passed), ...progress.started],
    present: idsOf(entrants).toSorted(),
    begun: [...new Set([...begun, ...creaturesOf(newcomers)])],
  };
}

/** A lower number alone is no step back: someone earlier in the order may have left, or whoever has the turn moved up. */
function hasSteppedBack(tracker: Tracker, { at }: Progress): boolean {
  const { index } = tracker.position();
  if (!at || index >= at.index) return false;
  return at.id === null || idsOf(tracker.entrants()).indexOf(at.id) > index;
}

async function followTurn(tracker: Tracker, progress: Progress): Promise<Progress> {
  const [at, reached, acting] = [tracker.position(), tracker.reached(), tracker.acting()];
  let { started } = progress;
  if (hasSteppedBack(tracker, progress)) {
    started = started.slice(0, started.findLastIndex((id) => idsOf(reached).includes(id)) + 1);
    await tracker.store({ ...progress, started });
    await takeBackTurns(tracker, progress.round, started);
  }
  const passed = await endTurns(tracker, { ...progress, started, at }, acting);
  return endTurns(tracker, await startTurns(tracker, passed, reached), acting);
}

/**
 * Brings upkeep to the tracker's round and turn, one round at a time and in either direction, and gives the new
 * progress. `opening` is the round at which a fight that has had no upkeep was first seen.
 */
export async function followTracker(tracker: Tracker, stored: Progress, opening = 1): Promise<Progress> {
  let progress = stored.retreating ? await retreat(tracker, stored) : stored;
  const isThere = (): boolean => tracker.round() === progress.round;
  while (!isThere()) {
    if (tracker.round() < progress.round) progress = await retreat(tracker, progress);
    else if (progress.round > 0) progress = await advance(tracker, progress);
    else progress = await begin(tracker, Math.min(Math.max(1, opening), tracker.round()));
  }
  if (progress.round === 0) return progress;
  if (unrolled(tracker).length > 0) await tracker.roll(unrolled(tracker));
  if (isThere()) progress = await admit(tracker, progress);
  return isThere() ? followTurn(tracker, progress) : progress;
}
