import { worldAction } from "../../engine/action";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { DAYS } from "../time/data";
import { clockPanel } from "./panels";
import { chooseTable, sceneWanderers } from "./tables";
import { travel } from "./travel";
import { countTurns, nextTurn } from "./turn";

const actions = {
  rollWanderers: worldAction({ gmOnly: true, run: sceneWanderers }),
  chooseWanderingTable: worldAction({
    gmOnly: true,
    args: { table: s.text() },
    main: "table",
    run: (context, { table }) => chooseTable(context, table),
  }),
  dungeonTurn: worldAction({ gmOnly: true, run: nextTurn }),
  travel: worldAction({
    gmOnly: true,
    args: { days: DAYS },
    main: "days",
    run: (context, { days }) => travel(context, days),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    clock: typeof actions;
  }
}

const script: Script = {
  actions,
  afterTime: countTurns,
  partyPanels: [clockPanel],
};

export default script;
