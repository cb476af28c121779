import type { Script } from "../../engine/scripts";
import { actions } from "./actions";
import { orderPanel } from "./order";
import { payWages } from "./wages";

declare module "../../engine/action" {
  interface Actions {
    party: typeof actions;
  }
}

const script: Script = {
  actions,
  timePasses: payWages,
  partyPanels: [orderPanel],
  windows: { sheet: () => import("./window") },
};

export default script;
