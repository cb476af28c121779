import type { RuleModule } from "../../engine/rule-module";
import { coreSettings } from "../../engine/settings";
import { t } from "../../engine/text";
import { EDITS } from "../../mechanics/edits";
import { damage, heal, tempHitPoints } from "../../mechanics/hit-points/hit-points";
import sheet from "./sheet";

/** What every game has. */
export const core: RuleModule = {
  id: "core",
  settings: coreSettings,
  sheet,
  changes: [damage, heal, tempHitPoints, ...EDITS],
  inline: { damage: "core.damage", heal: "core.heal", players: "core.giveOut" },
  tools: [{ place: "party", label: t("giveOut.title"), glyph: "three-friends", action: "core.giveOut", gmOnly: true }],
  script: () => import("./script"),
};
