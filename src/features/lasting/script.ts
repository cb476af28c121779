import type { Script } from "../../engine/scripts";
import { passTime, type Passage } from "../../mechanics/conditions/elapse";
import type { Span } from "../../mechanics/time/span";
import { endEffect } from "./end";

/** Ten minutes outlast whatever is counted in rounds. */
function passageOf({ turns, nights }: Span): Partial<Passage> {
  return { turns, over: ["rounds", "ownTurns", "fight", ...(nights > 0 ? (["rest", "used"] as const) : [])] };
}

const actions = { endEffect };

declare module "../../engine/action" {
  interface Actions {
    lasting: typeof actions;
  }
}

const script: Script = {
  actions,
  upkeep: {
    turnStart: (context) => passTime(context, { ownTurns: 1 }),
    roundEnd: (context) => passTime(context, { rounds: 1 }),
    fightEnd: (context) => passTime(context, { over: ["ownTurns", "fight", "used"] }),
  },
  timePasses: (context) => passTime(context, passageOf(context.span)),
};

export default script;
