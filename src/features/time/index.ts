import type { RuleModule } from "../../engine/rule-module";
import { RULE, timeState } from "./data";

/** The one clock, which is Foundry's world time. Every game has it. */
export const time: RuleModule = {
  id: "time",
  rule: RULE,
  world: timeState,
  script: () => import("./script"),
};
