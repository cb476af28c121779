import { lazyRun } from "../../../engine/lazy";
import { actorAction, worldAction } from "../../../engine/action";
import { isCarried } from "../../../engine/creature";
import type { RuleModule } from "../../../engine/rule-module";
import { complete, s } from "../../../engine/schema";
import { t } from "../../../engine/text";
import { gmTool } from "../../../features/encounter";
import { yesNoFact } from "../../../mechanics/facts/facts";
import { inscribe, recharge, useUp } from "./changes";
import { giveGem, giveItem } from "./give";
import { isUsable, keepsCount, magicData, magicItemsOf } from "./model";
import sheet from "./panels";
import { use } from "./use";

const hoards = (): Promise<typeof import("./hoard")> => import("./hoard");

const actions = {
  useMagicItem: actorAction({
    deed: true,
    args: { item: s.text(), spell: s.text(), power: s.int(1, { min: 1 }) },
    main: "item",
    run: use,
  }),
  rollTreasure: worldAction({
    gmOnly: true,
    args: { xp: s.optionalInt({ min: 1, max: 1_000_000 }), who: s.text() },
    main: "xp",
    run: lazyRun(hoards, (loaded) => loaded.rollTreasure),
  }),
  giveItem: worldAction({
    gmOnly: true,
    args: { item: s.text(), count: s.int(1, { min: 1, max: 999 }), who: s.text() },
    main: "item",
    run: giveItem,
  }),
  giveGem: worldAction({
    gmOnly: true,
    args: { gp: s.int(0, { min: 0 }), name: s.text(), who: s.text() },
    main: "gp",
    run: giveGem,
  }),
};

declare module "../../../engine/action" {
  interface Actions {
    treasure: typeof actions;
  }
}

/** Hoards, and the magic items in them. */
export const treasure: RuleModule = {
  id: "treasure",
  rule: "whitebox-rules/treasure/magic-items",
  items: { weapon: magicData, armor: magicData, gear: magicData },
  changes: [useUp, inscribe, recharge],
  actions,
  activates: (item) => isCarried(item) && magicData.of(item).magical,
  standsAlone: keepsCount,
  conceal: (item) => ({ [magicData.id]: complete(magicData.shape, { magical: isUsable(item) }) }),
  facts: {
    /** The item that carries the rule has its magic powers. Games that only borrow the item lack this fact. */
    magical: yesNoFact((_, { item = null }) => isCarried(item) && magicData.of(item).magical, "moment"),
  },
  upkeep: {
    rest({ actor }) {
      const drained = magicItemsOf(actor)
        .map((item) => magicData.of(item))
        .some(({ cost, used }) => cost === "day" && used > 0);
      return drained ? { changes: [recharge.on(actor)] } : null;
    },
  },
  tools: gmTool(["party", "monster"], {
    label: t("treasure.name"),
    hint: t("treasure.rollHint"),
    glyph: "open-treasure-chest",
    action: "treasure.rollTreasure",
  }),
  sheet,
};
