import { worldAction } from "../../engine/action";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { morale, reaction } from "./rolls";
import { SUBJECT } from "./tools";

const actions = {
  rollReaction: worldAction({
    gmOnly: true,
    args: SUBJECT,
    main: "modifier",
    run: reaction,
  }),
  rollMorale: worldAction({
    gmOnly: true,
    /** With nobody chosen, `orFoes` rolls for the foes in the fight. */
    args: { ...SUBJECT, orFoes: s.bool() },
    main: "modifier",
    run: morale,
  }),
};

declare module "../../engine/action" {
  interface Actions {
    encounter: typeof actions;
  }
}

const script: Script = {
  actions,
};

export default script;
