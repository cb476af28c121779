import type { Script } from "../../engine/scripts";
import { actions } from "./actions";
import { offerRerolls } from "./initiative";
import partyPanels from "./party-panels";
import { afterParty, fightEnd, milestone, questEnd, questStart } from "./quest";

declare module "../../engine/action" {
  interface Actions {
    tempo: typeof actions;
  }
}

const script: Script = {
  actions,
  upkeep: { questStart, milestone, questEnd, fightEnd },
  afterParty,
  initiativeButtons: offerRerolls,
  partyPanels,
};

export default script;
