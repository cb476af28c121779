import type { Host } from "../../engine/action";
import { lazyMethods } from "../../engine/lazy";
import { openSheet } from "../applications/open-sheet";
import { openWindow } from "../applications/window";
import type { Message } from "../chat/messages";
import { upkeepDone } from "../combat/progress";
import { localize } from "../display/i18n";
import { actorAt } from "../world/creatures";
import { drawnMap, sceneInView } from "../world/map";
import { targetForTurn, toggleTarget } from "../world/targets";
import { rollTables, setWanderingTable } from "../world/wandering";
import { runInside, type Session } from "./context";
import { library } from "./library";
import { characters, giveCharacter, players } from "./players";

const errands = (): Promise<typeof import("./errands")> => import("./errands");

const LATER = {
  ...lazyMethods(errands, ["makeLasting", "importFight", "startFight", "placeToken", "monsters", "tokenWidth"]),
  ...lazyMethods(
    async () => (await import("./documents")).documents,
    [
      "newItem",
      "addItems",
      "removeItems",
      "edit",
      "createActors",
      "setWorld",
      "advanceTime",
      "passTurn",
      "endPhase",
      "rollInitiative",
      "setInitiative",
      "reorder",
    ],
  ),
};

/** What one run of an action may do to Foundry. `source` is the message whose button was clicked. */
export function hostFor(session: Session, source?: Message): Host {
  return {
    ...library,
    ...LATER,
    openSheet,
    upkeepDone,
    localize,
    toggleTarget,
    targetForTurn,
    players,
    characters,
    giveCharacter,
    scene: sceneInView,
    pressAll: async (action) => (await errands()).pressAll(source, action),
    applyPending: async () => (await errands()).applyPending(),
    resumeFight: async () => (await errands()).resumeFight(source),
    mapInView: drawnMap,
    rollTables,
    setWanderingTable,
    openWindow,
    redo: async (roll) => (await errands()).redo(session, source, roll),
    run: (name, creature, args = {}) => runInside(session.context, name, actorAt(creature?.uuid), args),
  };
}
