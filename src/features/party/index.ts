import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { partyData, questState, setAway } from "./data";
import { setHenchman } from "./henchmen";
import sheet from "./panels";
import { served, setTerms } from "./terms";

/** The party sheet, its quests and rests, and who serves whom. Every game has it. */
export const party: RuleModule = {
  id: "party",
  rule: "house-rules/party/party-sheet",
  actor: partyData,
  world: questState,
  script: () => import("./script"),
  changes: [setHenchman, setTerms, served, setAway],
  inline: { quest: "party.startQuest" },
  sheet,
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
