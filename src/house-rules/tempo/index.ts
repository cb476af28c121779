import type { Module } from "../../rules/module";
import { liegeOf } from "../../rules/modules/party/data";
import { part } from "../../rules/parts";
import { t } from "../../rules/text";
import type { Badge } from "../../rules/view";
import { actions } from "./actions";
import { tempoData, tempoSettings, tempoWorld } from "./data";
import { canSpendPoint, CHANGES, hasActionPoints } from "./points";
import { afterParty, fightEnd, milestone, milestoneRoll, questEnd, questStart } from "./quest";
import { questTempo } from "./score";

/** Tempo, Action Points and milestones. */
export const tempo: Module = {
  id: "tempo",
  rule: "house-rules/tempo/tempo",
  actor: tempoData,
  settings: tempoSettings,
  world: tempoWorld,
  actions,
  errands: ["rerollInitiative"],
  changes: CHANGES,
  rolls: [milestoneRoll],
  upkeep: { questStart, milestone, questEnd, fightEnd },
  afterParty,
  derive: (creature, table) => ({ score: questTempo(creature, table) }),
  modifiers: (creature, stat) =>
    tempoData.of(creature).boosts.some((boost) => boost === stat)
      ? [part(t("tempo.point"), 1, stat === "ac" ? "active" : undefined)]
      : [],
  rollButton({ final, index }, roller, table) {
    const payer = liegeOf(roller, table) ?? roller;
    if (final || !table.owns(payer) || !canSpendPoint(payer, table)) return null;
    const hint = t("tempo.rerollHint", { name: payer.name, points: tempoData.of(payer).points });
    return { label: t("tempo.reroll"), hint, action: "tempo.reroll", args: { roll: index }, actor: payer.uuid };
  },
  initiativeButtons: async (rolled, fight, table) => (await import("./initiative")).offerRerolls(rolled, fight, table),
  sheet: () => import("./panels"),
  partyPanels: () => import("./party-panels"),
  badges(creature, table) {
    const { points, boosts } = tempoData.of(creature);
    const boosted = boosts.map((stat): Badge => ({ text: t(`tempo.boost.${stat}`), hint: t("tempo.boostHint") }));
    if (!hasActionPoints(creature, table)) return boosted;
    const secret = creature.type === "monster";
    return [
      { text: t("tempo.short", { points }), hint: t("tempo.field.points"), glyph: "two-coins", secret },
      ...boosted,
    ];
  },
};
