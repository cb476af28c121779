import type { Script } from "../../engine/scripts";
import { actions } from "./actions";
import { fightEnd, fightStart, rest, turnStart } from "./upkeep";

declare module "../../engine/action" {
  interface Actions {
    focus: typeof actions;
  }
}

const script: Script = {
  actions,
  upkeep: { fightStart, turnStart, fightEnd, rest },
};

export default script;
