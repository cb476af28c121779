import { placeToken } from "./start-fight";
import type { Host } from "../../engine/action";
import { type Message } from "../chat/messages";
import { localize } from "../display/i18n";
import { actorAt } from "../world/creatures";
import { makeLasting } from "../world/henchmen";
import { drawnMap, sceneInView } from "../world/map";
import { targetForTurn, toggleTarget } from "../world/targets";
import { rollTables, setWanderingTable } from "../world/wandering";
import { applyPending } from "../writes/pending";
import { documents } from "./documents";
import { library } from "./library";
import { characters, giveCharacter, players } from "./players";
import { pressAll } from "./press-all";
import { monsters, startFight, tokenWidth } from "./start-fight";

import { openWindow } from "../applications/window";
import { resumeFight } from "../combat/ending";
import { runInside, type Session } from "./context";
import { importFight } from "./import-fight";
import { redo } from "./redo";

/** What one run of an action may do to Foundry. `source` is the message whose button was clicked. */
export function hostFor(session: Session, source?: Message): Host {
  return {
    ...library,
    ...documents,
    localize,
    toggleTarget,
    targetForTurn,
    players,
    characters,
    giveCharacter,
    makeLasting,
    scene: sceneInView,
    pressAll: (action) => pressAll(source, action),
    applyPending: () => applyPending(),
    resumeFight: () => resumeFight(source),
    importFight,
    startFight,
    placeToken,
    monsters,
    tokenWidth,
    mapInView: drawnMap,
    rollTables,
    setWanderingTable,
    openWindow,
    redo: (roll) => redo(session, source, roll),
    run: (name, creature, args = {}) => runInside(session.context, name, actorAt(creature?.uuid), args),
  };
}
