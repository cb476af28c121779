import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { namedStats } from "../../mechanics/bonuses/stats";
import sheet from "./panels";
import { gmTool } from "./tools";

/** Reaction and morale on 2d6, and the row of the GM's buttons on a monster's sheet. */
export const encounter: RuleModule = {
  id: "encounter",
  stats: namedStats({ morale: { rolled: true } }),
  rule: "house-rules/exploring/reaction-and-morale",
  script: () => import("./script"),
  tools: [
    ...gmTool(["party"], { label: t("party.recruit"), glyph: "shaking-hands", action: "party.recruit" }),
    ...gmTool(["party", "monster"], {
      label: t("encounter.reaction"),
      glyph: "conversation",
      action: "encounter.rollReaction",
      hint: t("encounter.hint"),
    }),
    ...gmTool(["party", "tracker", "monster"], {
      label: t("encounter.morale"),
      glyph: "run",
      action: "encounter.rollMorale",
      args: { orFoes: true },
      hint: t("encounter.moraleHint"),
    }),
  ],
  sheet,
};
