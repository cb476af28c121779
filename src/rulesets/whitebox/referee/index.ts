import type { RuleModule } from "../../../engine/rule-module";
import { t } from "../../../engine/text";
import { gmTool } from "../../../features/encounter/tools";
import { hauled, loyaltyShifts } from "./changes";
import { followerData, refereeSettings, refereeState } from "./data";
import { shareOf } from "./share-size";

/** The GM's evening: checks, surprise, loyalty, wandering monsters and the sharing of spoils. */
export const referee: RuleModule = {
  id: "referee",
  rule: "whitebox-rules/refereeing/checks",
  actor: followerData,
  world: refereeState,
  settings: refereeSettings,
  changes: [loyaltyShifts, hauled],
  shareOf,
  script: () => import("./script"),
  inline: { check: "referee.rollInSix" },
  tools: [
    ...gmTool(["party", "tracker", "monster"], {
      label: t("referee.surprise.title"),
      hint: t("referee.surprise.hint"),
      glyph: "surprised",
      action: "referee.rollSurprise",
    }),
    ...gmTool(["party", "monster"], {
      label: t("referee.loyalty.title"),
      hint: t("referee.loyalty.hint"),
      glyph: "shaking-hands",
      action: "referee.rollLoyalty",
    }),
    ...gmTool(["party"], { label: t("referee.share.title"), glyph: "two-coins", action: "referee.shareOut" }),
  ],
};
