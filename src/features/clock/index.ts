import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { clockSettings, clockState } from "./data";

export { clockSettings, clockState } from "./data";

/** Exploring by dungeon turns and by days of travel, with their checks for wandering monsters. */
export const clock: RuleModule = {
  id: "clock",
  rule: "house-rules/exploring/dungeon-turns",
  settings: clockSettings,
  world: clockState,
  script: () => import("./script"),
  tools: [
    { place: "clock", label: t("clock.travel"), glyph: "footprint", action: "clock.travel", gmOnly: true },
    {
      place: "clock",
      label: t("clock.table"),
      glyph: "treasure-map",
      action: "clock.chooseWanderingTable",
      gmOnly: true,
    },
  ],
};
