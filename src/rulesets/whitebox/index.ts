import type { Ruleset } from "../../rules/module";
import { sideInitiative } from "./initiative";

export const whitebox: Ruleset = {
  id: "whitebox",
  initiative: sideInitiative,
  facts: ({ system }) => ({ hitDice: system.level, scores: {}, mounted: false }),
};
