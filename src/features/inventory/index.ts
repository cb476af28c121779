import { lazyRun } from "../../engine/lazy";
import { actorAction, worldAction } from "../../engine/action";
import type { RuleModule } from "../../engine/rule-module";
import { complete, s } from "../../engine/schema";
import { carry, join, pack, packCoins, split } from "../../mechanics/inventory/arranging";
import { liftCurse } from "../../mechanics/inventory/curses";
import { COIN_COUNTS, goodsData, holderData } from "../../mechanics/inventory/data";
import { stow } from "../../mechanics/inventory/stacks";
import { acquire, beLooted, handOver, partWith, receive, setFound, setOpen } from "../../mechanics/inventory/transfers";
import { identify } from "../../mechanics/inventory/unidentified";
import { rulesData } from "../../mechanics/rules-data";
import { HOARD } from "./hoard-data";
import { inventorySettings, inventoryState, needStash } from "./stash";

import { lootWindow } from "./store";
import sheet from "./panels";
import partyPanels from "./party-panels";

const procedures = (): Promise<typeof import("./procedures")> => import("./procedures");

const ITEM = { args: { item: s.text() }, main: "item" } as const;
const SOME = { item: s.text(), count: s.optionalInt({ min: 1 }) };
const GOLD = s.number(0, { min: 0 });

const actions = {
  handleItem: actorAction({
    ...ITEM,
    run: async (context, { item }) => (await procedures()).handleItem(context, item),
  }),
  moveItem: actorAction({
    args: { ...SOME, to: s.text() },
    main: "item",
    run: lazyRun(procedures, (loaded) => loaded.moveItem),
  }),
  packItem: actorAction({
    args: { ...SOME, into: s.text() },
    main: "item",
    run: lazyRun(procedures, (loaded) => loaded.packItem),
  }),
  splitStack: actorAction({
    args: SOME,
    main: "item",
    run: lazyRun(procedures, (loaded) => loaded.splitStack),
  }),
  joinStacks: actorAction({
    ...ITEM,
    run: async (context, { item }) => (await procedures()).joinStacks(context, item),
  }),
  sellItem: actorAction({
    args: { ...SOME, gold: GOLD },
    main: "item",
    run: lazyRun(procedures, (loaded) => loaded.sellItem),
  }),
  carryContainer: actorAction({
    ...ITEM,
    run: async (context, { item }) => (await procedures()).carryContainer(context, item),
  }),
  dropItem: actorAction({
    args: { item: s.text(), into: s.text() },
    main: "item",
    run: lazyRun(procedures, (loaded) => loaded.dropItem),
  }),
  revealItem: actorAction({
    ...ITEM,
    gmOnly: true,
    run: async (context, { item }) => (await procedures()).revealItem(context, item),
  }),
  liftCurse: actorAction({
    ...ITEM,
    gmOnly: true,
    run: async (context, { item }) => (await procedures()).uncurse(context, item),
  }),

  moveCoins: actorAction({
    args: { to: s.text(), coins: COIN_COUNTS },
    main: "to",
    run: lazyRun(procedures, (loaded) => loaded.moveCoins),
  }),
  unpackCoins: actorAction({
    ...ITEM,
    run: async (context, { item }) => (await procedures()).unpackCoins(context, item),
  }),
  withdrawGold: actorAction({
    args: { gold: GOLD },
    main: "gold",
    run: async (context, { gold }) => (await procedures()).withdrawGold(context, gold),
  }),

  openStash: worldAction({ run: async (context) => context.host.openSheet((await needStash(context)).uuid) }),
  openLoot: actorAction({ run: lazyRun(procedures, (loaded) => loaded.openLoot) }),
  closeLoot: actorAction({
    run: ({ actor }) => ({
      title: actor.name,
      changes: [setOpen.on(actor)],
      only: { owners: actor.uuid },
      quiet: true,
    }),
  }),
  takeLoot: worldAction({
    args: { from: s.text(), item: s.text(), coins: s.bool(), to: s.text() },
    main: "from",
    run: lazyRun(procedures, (loaded) => loaded.takeLoot),
  }),
  planSharing: actorAction({ run: async (context) => (await procedures()).planSharing(context, context.actor) }),
  shareLoot: actorAction({ run: lazyRun(procedures, (loaded) => loaded.shareLoot) }),

  offerHoard: worldAction({
    gmOnly: true,
    args: { hoard: s.longText() },
    main: "hoard",
    run: async (context, { hoard }) => (await procedures()).offerHoard(context, hoard),
  }),
  handOverHoard: worldAction({
    gmOnly: true,
    args: HOARD,
    run: lazyRun(procedures, (loaded) => loaded.handOverHoard),
  }),
  placeHoard: worldAction({
    gmOnly: true,
    args: HOARD,
    run: lazyRun(procedures, (loaded) => loaded.placeHoard),
  }),
};

declare module "../../engine/action" {
  interface Actions {
    inventory: typeof actions;
  }
}

/** What creatures carry, and how it changes hands. Every game has it. */
export const inventory: RuleModule = {
  id: "inventory",
  actor: holderData,
  items: { weapon: goodsData, armor: goodsData, gear: goodsData },
  world: inventoryState,
  settings: inventorySettings,
  actions,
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
  partyPanels,
  windows: { loot: lootWindow, sharing: procedures },
};
