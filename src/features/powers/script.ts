import type { ActorContext } from "../../engine/action";
import type { Script } from "../../engine/scripts";
import { OUTCOME_TYPES } from "../../mechanics/powers/outcome-types";
import { renewing } from "../../mechanics/powers/uses";
import type { Span } from "../../mechanics/time/span";
import { powerActions } from "./actions";
import { inlineActions } from "./inline";
import { atMoment } from "./moments";

const actions = { ...powerActions, ...inlineActions };

declare module "../../engine/action" {
  interface Actions {
    powers: typeof actions;
  }
}

function turnsPassed({ span }: ActorContext & { span?: Span }): number {
  return span?.turns ?? 1;
}

const script: Script = {
  actions,
  outcomes: OUTCOME_TYPES,
  upkeep: {
    fightStart: atMoment("fightStart", "round", "fight"),
    roundStart: atMoment("roundStart", "round"),
    turnStart: atMoment("turnStart"),
    turnEnd: atMoment("turnEnd"),
    roundEnd: atMoment("roundEnd"),
    fightEnd: atMoment("fightEnd", "round", "fight"),
    dungeonTurn: (context) => atMoment("dungeonTurn")(context, { values: { amount: turnsPassed(context) } }),
    rest: atMoment("rest", "round", "fight", "day"),
  },
  timePasses: ({ actor, span }) => ({
    changes: span.turns > 0 ? renewing(actor, span.nights > 0 ? ["round", "fight", "day"] : ["round", "fight"]) : [],
  }),
};

export default script;
