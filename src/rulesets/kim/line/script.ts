import { actorAction, worldAction } from "../../../engine/action";
import { s } from "../../../engine/schema";
import type { Script } from "../../../engine/scripts";
import { SAVES } from "../rules/abilities";
import { announceArea } from "./areas";
import boardWindow, { choose } from "./board";
import { clearChip, effectChip, flipChip, toggleGuard, toggleSurprise } from "./chips";
import { EFFECT } from "./model";
import { buyAction, dropToken, moveToken, pushToken, standUp } from "./moves";
import { keepNumbers } from "./numbers";
import { endFight, endRound, startFight, startTurn } from "./upkeep";

/** "auto" takes the safe chip where there is something to be safe from. `free` is the GM's overruling. */
const PAYMENT = { chip: s.choice(["auto", "ten", "five"]), free: s.bool() };
export const MOVE = { to: s.text(), item: s.text(), ...PAYMENT };
export const PUSH = { token: s.text(), ...PAYMENT };
export const DROP = { token: s.text(), to: s.text(), item: s.text(), free: s.bool() };
export const AREA = {
  cards: s.list(s.text()),
  spared: s.text(),
  save: s.choice(SAVES, "reflex"),
  dc: s.int(0, { min: 0, max: 999 }),
};

const actions = {
  moveToken: actorAction({ args: MOVE, main: "to", run: moveToken }),
  pushToken: actorAction({ args: PUSH, main: "token", run: pushToken }),
  buyAction: actorAction({
    args: { full: s.bool() },
    main: "full",
    run: buyAction,
  }),
  standUp: actorAction({ deed: true, run: standUp }),
  dropToken: worldAction({ args: DROP, run: dropToken }),
  flipChip: actorAction({
    args: { five: s.bool(), active: s.bool() },
    run: flipChip,
  }),
  toggleGuard: actorAction({ run: toggleGuard }),
  toggleSurprise: actorAction({ gmOnly: true, run: toggleSurprise }),
  effectChip: actorAction({
    args: { ...EFFECT, edit: s.text() },
    main: "label",
    run: effectChip,
  }),
  clearChip: actorAction({
    args: { label: s.text() },
    main: "label",
    run: clearChip,
  }),
  rollInitiative: worldAction({ gmOnly: true, run: ({ host }) => host.rollInitiative() }),
  passTurn: worldAction({ run: ({ host }) => host.passTurn() }),
  chooseOnLine: worldAction({
    args: { values: s.json<object>(), card: s.text() },
    run: choose,
  }),
  announceArea: worldAction({
    args: AREA,
    main: "cards",
    run: announceArea,
  }),
};

declare module "../../../engine/action" {
  interface Actions {
    line: typeof actions;
  }
}

const script: Script = {
  actions,
  windows: { board: boardWindow },
  upkeep: { fightStart: startFight, turnStart: startTurn, roundEnd: endRound, fightEnd: endFight },
  afterUpkeep: keepNumbers,
};

export default script;
