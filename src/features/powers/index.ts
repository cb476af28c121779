import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { count, sapped, setHitPoints, slain, spendItem } from "../../mechanics/powers/changes";
import { POWER_FACTS } from "../../mechanics/powers/facts";
import { react } from "../../mechanics/powers/react";
import { itemUses, powerState } from "../../mechanics/powers/state";
import { TRIGGERS } from "../../mechanics/powers/triggers";
import { renewUses, spendUses } from "../../mechanics/powers/uses";
import { afterBlow, questionCharm } from "./attack-steps";
import sheet from "./panels";

/** Runs the powers that creatures, items and lasting effects carry. */
export const powers: RuleModule = {
  id: "powers",
  actor: powerState,
  everyItem: itemUses,
  script: () => import("./script"),
  inline: {
    trap: "powers.springTrap",
    condition: "powers.giveCondition",
    attack: "powers.trapAttack",
    award: "powers.giveAward",
  },
  changes: [spendUses, renewUses, count, slain, setHitPoints, spendItem, sapped],
  triggers: TRIGGERS,
  facts: POWER_FACTS,
  react,
  attackSteps: { question: questionCharm, after: afterBlow },
  sheet,
  tools: [
    {
      place: "party",
      label: t("powers.newSession"),
      hint: t("powers.newSessionHint"),
      glyph: "sunrise",
      action: "powers.newSession",
      gmOnly: true,
    },
  ],
};
