import { part } from "../../engine/parts";
import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import type { Badge } from "../../engine/view";
import { liegeOf } from "../../features/party/data";
import { tempoData, tempoSettings, tempoWorld } from "./data";
import { milestoneRoll } from "./milestone-roll";
import sheet from "./panels";
import { canSpendPoint, CHANGES, hasActionPoints } from "./points";
import { questTempo } from "./score";

/** Tempo, Action Points and milestones. */
export const tempo: RuleModule = {
  id: "tempo",
  inline: { milestone: "tempo.milestone" },
  rule: "house-rules/tempo/tempo",
  actor: tempoData,
  settings: tempoSettings,
  world: tempoWorld,
  script: () => import("./script"),
  changes: CHANGES,
  rolls: [milestoneRoll],
  derive: (creature, gameState) => ({ score: questTempo(creature, gameState) }),
  modifiers: (creature, stat) =>
    tempoData.of(creature).boosts.some((boost) => boost === stat)
      ? [part(t("tempo.point"), 1, stat === "ac" ? "active" : undefined)]
      : [],
  rollButton({ final, index }, roller, gameState) {
    const payer = liegeOf(roller, gameState) ?? roller;
    if (final || !gameState.owns(payer) || !canSpendPoint(payer, gameState)) return null;
    const hint = t("tempo.rerollHint", { name: payer.name, points: tempoData.of(payer).points });
    return { label: t("tempo.reroll"), hint, action: "tempo.reroll", args: { roll: index }, actor: payer.uuid };
  },
  sheet,
  badges(creature, gameState) {
    const { points, boosts } = tempoData.of(creature);
    const boosted = boosts.map((stat): Badge => ({ text: t(`tempo.boost.${stat}`), hint: t("tempo.boostHint") }));
    if (!hasActionPoints(creature, gameState)) return boosted;
    const secret = creature.type === "monster";
    return [
      { text: t("tempo.short", { points }), hint: t("tempo.field.points"), glyph: "two-coins", secret },
      ...boosted,
    ];
  },
};
