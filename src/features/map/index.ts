import type { Context } from "../../engine/action";
import type { Line } from "../../engine/chat-card";
import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import type { Attack } from "../../mechanics/attack/attack";
import { namedStats } from "../../mechanics/bonuses/stats";
import { numberFact, yesNoFact } from "../../mechanics/facts/facts";
import { feetApart } from "../../mechanics/map/distance";
import { tokenMoved } from "../../mechanics/map/move";
import { checkReach, usualReach } from "../../mechanics/map/reach";

declare module "../../engine/action" {
  interface Host {
    /** The scene that this user views or, with no canvas, the active one. */
    scene(): { name: string; theatre: boolean; mark(theatre: boolean): Promise<void> } | null;
  }
}

async function questionReach(context: Context, attacks: readonly Attack[]): Promise<Line[]> {
  const rules = context.gameState.ruleset.attack;
  const stretches = attacks.map(({ attacker, weapon, target, tags }) => {
    const missile = tags.includes("missile");
    const feet = missile ? rules?.longest?.(attacker, weapon) : (rules?.reach ?? usualReach)(attacker, weapon);
    return { target, missile, feet: feet ?? 0 };
  });
  return attacks[0] ? checkReach(context, attacks[0].attacker, stretches) : [];
}

const TOOL = { label: t("map.theatre.tool"), glyph: "footprint", action: "map.theatre" as const, gmOnly: true };

/** What every game has of the map. */
export const map: RuleModule = {
  id: "map",
  changes: [tokenMoved],
  script: () => import("./script"),
  attackSteps: { question: questionReach },
  tools: [{ ...TOOL, place: "actors", hint: t("map.theatre.hint") }],
  stats: namedStats({ light: {}, darkvision: {} }),
  facts: {
    /** Feet between the two creatures. It is 0 unless they are `measured`. */
    distance: numberFact(
      (_, { gameState, self, situation }) => feetApart(gameState, self, situation.foe) ?? 0,
      "moment",
    ),
    measured: yesNoFact(
      (_, { gameState, self, situation }) => feetApart(gameState, self, situation.foe) !== null,
      "moment",
    ),
  },
};
