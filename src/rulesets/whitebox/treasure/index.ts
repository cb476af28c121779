import { isCarried } from "../../../engine/creature";
import type { RuleModule } from "../../../engine/rule-module";
import { complete } from "../../../engine/schema";
import { t } from "../../../engine/text";
import { gmTool } from "../../../features/encounter/tools";
import { yesNoFact } from "../../../mechanics/facts/facts";
import { inscribe, recharge, useUp } from "./changes";
import { isUsable, keepsCount, magicData } from "./model";
import sheet from "./panels";

/** Hoards, and the magic items in them. */
export const treasure: RuleModule = {
  id: "treasure",
  rule: "whitebox-rules/treasure/magic-items",
  items: { weapon: magicData, armor: magicData, gear: magicData },
  changes: [useUp, inscribe, recharge],
  script: () => import("./script"),
  activates: (item) => isCarried(item) && magicData.of(item).magical,
  standsAlone: keepsCount,
  conceal: (item) => ({ [magicData.id]: complete(magicData.shape, { magical: isUsable(item) }) }),
  facts: {
    /** The item that carries the rule has its magic powers. Games that only borrow the item lack this fact. */
    magical: yesNoFact((_, { item = null }) => isCarried(item) && magicData.of(item).magical, "moment"),
  },
  tools: gmTool(["party", "monster"], {
    label: t("treasure.name"),
    hint: t("treasure.rollHint"),
    glyph: "open-treasure-chest",
    action: "treasure.rollTreasure",
  }),
  sheet,
};
