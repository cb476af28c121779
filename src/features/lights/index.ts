import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { burning, burnt, lit } from "./changes";
import { lightData, RULE } from "./data";
import { ownLightPanel } from "./panels";

/** Torches and lanterns that burn down with the clock. A game that assumes light leaves it out. */
export const lights: RuleModule = {
  id: "lights",
  rule: RULE,
  actor: lightData,
  changes: [lit, burnt],
  script: () => import("./script"),
  badges: (creature) =>
    burning(creature).map((flame) => ({
      text: t(`lights.burning.${flame}`, { turns: lightData.of(creature)[flame] }),
    })),
  sheet: [ownLightPanel],
};
