import { mayWrite } from "../migration/lock";
import { scriptsLoaded } from "../world/game-state";
import { isLeadingTab } from "../writes/tabs";

export type { Progress } from "../../mechanics/rounds/rounds";

type AnyCombat = Combat.Implementation;

let queue: Promise<void> = Promise.resolve();

/** Resolves when this client has no upkeep left to run. */
export function upkeepDone(): Promise<void> {
  return queue;
}

/** Runs work on the leading GM's client, after all the upkeep that is already due. */
export function enqueue(work: () => Promise<void>): Promise<void> {
  queue = queue
    .then(async () => {
      if (mayWrite() && game.user.isActiveGM && (await isLeadingTab())) await scriptsLoaded().then(work);
    })
    .catch((error: unknown) => console.error(error));
  return queue;
}

/** Runs or takes back whatever upkeep the combat's present round and turn call for. It reads the state, not the event. */
export function catchUp(combat: AnyCombat): Promise<void> {
  const opening = combat.round;
  return enqueue(async () => (await import("./tracker")).followCombat(combat, opening));
}
