import { worldAction } from "../../engine/action";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { stayInTown, wait } from "./actions";
import { DAYS, timeState } from "./data";
import partyPanels from "./panels";

const COUNT = s.int(0, { min: 0 });

const actions = {
  wait: worldAction({
    gmOnly: true,
    args: { days: COUNT, hours: COUNT, minutes: COUNT },
    main: "hours",
    run: wait,
  }),
  stayInTown: worldAction({
    gmOnly: true,
    args: { days: DAYS },
    main: "days",
    run: (context, { days }) => stayInTown(context, days),
  }),
  /** After the clock has been set back over time that stands as played: counts on from where it is now. */
  countFromNow: worldAction({
    gmOnly: true,
    run: ({ host, gameState }) => host.setWorld(timeState, { at: Math.floor(gameState.worldTime()) }),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    time: typeof actions;
  }
}

const script: Script = {
  actions,
  partyPanels,
};

export default script;
