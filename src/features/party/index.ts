import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { actions } from "./actions";
import { partyData, questState, setAway } from "./data";
import { setHenchman } from "./henchmen";
import { orderPanel } from "./order";
import sheet from "./panels";
import { payWages, served, setTerms } from "./terms";

declare module "../../engine/action" {
  interface Actions {
    party: typeof actions;
  }
}

/** The party sheet, its quests and rests, and who serves whom. Every game has it. */
export const party: RuleModule = {
  id: "party",
  rule: "house-rules/party/party-sheet",
  actor: partyData,
  world: questState,
  actions,
  changes: [setHenchman, setTerms, served, setAway],
  timePasses: payWages,
  inline: { quest: "party.startQuest" },
  partyPanels: [orderPanel],
  sheet,
  windows: { sheet: () => import("./window") },
  tools: [
    {
      place: "actors",
      label: t("party.sheet"),
      glyph: "three-friends",
      action: "core.open",
      args: { window: "party.sheet" },
      gmOnly: true,
    },
  ],
};
