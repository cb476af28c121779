import { lazyRun } from "../../engine/lazy";
import { worldAction } from "../../engine/action";
import type { RuleModule } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import { t } from "../../engine/text";
import type { Tool } from "../../engine/view";
import { namedStats } from "../../mechanics/bonuses/stats";
import sheet from "./panels";

const rolls = (): Promise<typeof import("./rolls")> => import("./rolls");

export const SUBJECT = { who: s.text(), modifier: s.int(0, { min: -20, max: 20 }) };

/** The same button of the GM's in several places. */
export function gmTool(places: readonly Tool["place"][], tool: Omit<Tool, "place">): Tool[] {
  return places.map((place) => ({ ...tool, place, gmOnly: true }));
}

const actions = {
  rollReaction: worldAction({
    gmOnly: true,
    args: SUBJECT,
    main: "modifier",
    run: lazyRun(rolls, (loaded) => loaded.reaction),
  }),
  rollMorale: worldAction({
    gmOnly: true,
    /** With nobody chosen, `orFoes` rolls for the foes in the fight. */
    args: { ...SUBJECT, orFoes: s.bool() },
    main: "modifier",
    run: lazyRun(rolls, (loaded) => loaded.morale),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    encounter: typeof actions;
  }
}

/** Reaction and morale on 2d6, and the row of the GM's buttons on a monster's sheet. */
export const encounter: RuleModule = {
  id: "encounter",
  stats: namedStats({ morale: { rolled: true } }),
  rule: "house-rules/exploring/reaction-and-morale",
  actions,
  tools: [
    ...gmTool(["party"], { label: t("party.recruit"), glyph: "shaking-hands", action: "party.recruit" }),
    ...gmTool(["party", "monster"], {
      label: t("encounter.reaction"),
      glyph: "conversation",
      action: "encounter.rollReaction",
      hint: t("encounter.hint"),
    }),
    ...gmTool(["party", "tracker", "monster"], {
      label: t("encounter.morale"),
      glyph: "run",
      action: "encounter.rollMorale",
      args: { orFoes: true },
      hint: t("encounter.moraleHint"),
    }),
  ],
  sheet,
};
