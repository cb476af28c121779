import { icon } from "../../engine/ids";
import type { RuleModule } from "../../engine/rule-module";
import { ownersOf } from "../../engine/targets";
import { t } from "../../engine/text";
import type { Attack } from "../../mechanics/attack/attack";
import { yesNoFact } from "../../mechanics/facts/facts";
import { qualityOf } from "../qualities/data";
import { CHANGES } from "./changes";
import { focusData, focusSettings, isDefending } from "./data";
import { absorb, gritLeft } from "./grit";
import sheet from "./panels";
import { canFocus, focusRoll, habitsOf, PLAIN_BONUSES, RULE } from "./rules";

/** Grit comes off later, as damage lands, so an attack's card warns of it. */
function warnOfGrit({ target, lines }: Attack): void {
  const grit = target ? gritLeft(target) : 0;
  if (target && grit > 0)
    lines.push({ text: t("focus.gritLeft", { name: target.name, grit }), only: ownersOf(target) });
}

export const focus: RuleModule = {
  id: "focus",
  rule: RULE,
  actor: focusData,
  settings: focusSettings,
  script: () => import("./script"),
  changes: CHANGES,
  rolls: [focusRoll],
  attackSteps: { amend: warnOfGrit },
  facts: { focused: yesNoFact((creature) => focusData.of(creature).focused), defending: yesNoFact(isDefending) },
  sources: (creature, gameState) =>
    focusData.of(creature).focused && !qualityOf(creature, gameState)
      ? [{ name: t("focus.name"), bonuses: PLAIN_BONUSES }]
      : [],
  absorb,
  afterDamage(draft, _damage, gameState) {
    const state = focusData.of(draft);
    if (state.bloodied || !habitsOf(draft.creature, gameState).focusWhenHurt || !canFocus(draft.creature, gameState))
      return;
    Object.assign(state, { bloodied: true, focused: true });
  },
  sheet,
  tools: [
    {
      place: "party",
      label: t("focus.encounter.name"),
      hint: t("focus.encounter.hint"),
      glyph: "bullseye",
      action: "focus.newEncounter",
      gmOnly: true,
    },
  ],
  statuses: [
    {
      id: "focused",
      label: t("focus.focused"),
      img: icon("bullseye"),
      shows: (creature) => focusData.of(creature).focused,
    },
  ],
  badges: (creature) =>
    focusData.of(creature).focused ? [{ text: t("focus.name"), glyph: "bullseye", tone: "good" }] : [],
};
