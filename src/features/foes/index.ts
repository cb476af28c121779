import { worldAction } from "../../engine/action";
import type { RuleModule } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import { t } from "../../engine/text";

const start = (): Promise<typeof import("./start")> => import("./start");

const actions = {
  startFight: worldAction({
    gmOnly: true,
    args: { foes: s.text() },
    main: "foes",
    run: async (context, { foes }) => (await start()).startFight(context, foes),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    foes: typeof actions;
  }
}

/** Turns "4 × Orc" into tokens and a fight. Every game has it. */
export const foes: RuleModule = {
  id: "foes",
  actions,
  inline: { fight: "foes.startFight" },
  tools: [{ place: "party", label: t("foes.start"), glyph: "crossed-swords", action: "foes.startFight", gmOnly: true }],
};
