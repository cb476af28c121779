import type { RuleModule } from "../../engine/rule-module";
import { CHANGES } from "./changes";
import { elementData, elementSettings, questLog } from "./data";
import sheet from "./panels";

/** Water, Earth, Air and Fire: their powers, side quests and rewards. */
export const elements: RuleModule = {
  id: "elements",
  rule: "house-rules/elements/elements",
  actor: questLog,
  items: { element: elementData },
  settings: elementSettings,
  script: () => import("./script"),
  changes: CHANGES,
  drops: { element: "elements.chooseElement" },
  sheet,
};
