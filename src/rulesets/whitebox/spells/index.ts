import type { RuleModule } from "../../../engine/rule-module";
import { spellChanges } from "./changes";
import { RULE, spellData } from "./model";
import sheet from "./panels";

/** Prepared spells, for casters who do not use cards. */
export const spells: RuleModule = {
  id: "spells",
  rule: RULE,
  items: { spell: spellData },
  changes: spellChanges,
  script: () => import("./script"),
  uses: { spell: "spells.castSpell" },
  sheet,
};
