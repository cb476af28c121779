import type { RuleModule } from "../../engine/rule-module";
import { complete } from "../../engine/schema";
import { carry, join, pack, packCoins, split } from "../../mechanics/inventory/arranging";
import { liftCurse } from "../../mechanics/inventory/curses";
import { goodsData, holderData } from "../../mechanics/inventory/data";
import { stow } from "../../mechanics/inventory/stacks";
import { acquire, beLooted, handOver, partWith, receive, setFound, setOpen } from "../../mechanics/inventory/transfers";
import { identify } from "../../mechanics/inventory/unidentified";
import { rulesData } from "../../mechanics/rules-data";
import sheet from "./panels";
import { inventorySettings, inventoryState } from "./stash";

/** What creatures carry, and how it changes hands. Every game has it. */
export const inventory: RuleModule = {
  id: "inventory",
  actor: holderData,
  items: { weapon: goodsData, armor: goodsData, gear: goodsData },
  world: inventoryState,
  settings: inventorySettings,
  script: () => import("./script"),
  changes: [
    ...[stow, acquire, partWith, handOver, beLooted, receive, setOpen, setFound],
    ...[split, join, pack, packCoins, carry, identify, liftCurse],
  ],
  standsAlone: (item) => rulesData.of(item).powers.some(({ uses }) => uses !== ""),
  conceal: (item) => ({
    [goodsData.id]: { ...goodsData.of(item), cursed: false },
    [rulesData.id]: complete(rulesData.shape, {}),
  }),
  inline: { hoard: "inventory.offerHoard" },
  sheet,
};
