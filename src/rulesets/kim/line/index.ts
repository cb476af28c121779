import type { RuleModule } from "../../../engine/rule-module";
import { t } from "../../../engine/text";
import type { Badge } from "../../../engine/view";
import { page } from "../stats";
import { LINE_CHANGES } from "./changes";
import { lineActor, lineSettings } from "./model";
import { cardUnder, onBoard } from "./standing";

/** The Initiative Line: a card for each combatant, with tokens and chips in place of a map. */
export const line: RuleModule = {
  id: "line",
  rule: page("line/basics"),
  actor: lineActor,
  settings: lineSettings,
  replacesMap: (gameState) => gameState.settings(lineSettings).mode === "board",
  changes: LINE_CHANGES,
  script: () => import("./script"),
  tools: (["tracker", "actors"] as const).map((place) => ({
    place,
    label: t("line.name"),
    glyph: "card-pick",
    action: "core.open",
    args: { window: "line.board" },
  })),
  badges(creature, gameState) {
    if (!onBoard(gameState, creature)) return [];
    const { tens, fives } = lineActor.of(creature);
    const badges: Badge[] = [];
    const card = cardUnder(gameState, creature);
    if (card && !card.hidden) badges.unshift({ text: card.creature.name, glyph: "crossed-swords" });
    const feet = 10 * tens + 5 * fives;
    if (feet > 0) badges.unshift({ text: t("kim.feet", { feet }), hint: t("line.badge.chips"), glyph: "footprint" });
    return badges;
  },
};
