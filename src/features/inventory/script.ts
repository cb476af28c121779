import { actorAction, worldAction } from "../../engine/action";
import { s } from "../../engine/schema";
import type { Script } from "../../engine/scripts";
import { COIN_COUNTS } from "../../mechanics/inventory/data";
import { setOpen } from "../../mechanics/inventory/transfers";
import { moveCoins, unpackCoins, withdrawGold } from "./coins";
import { HOARD } from "./hoard-data";
import { handOverHoard, placeHoard } from "./hoards";
import {
  carryContainer,
  dropItem,
  handleItem,
  joinStacks,
  moveItem,
  packItem,
  revealItem,
  sellItem,
  splitStack,
  uncurse,
} from "./items";
import { openLoot, takeLoot } from "./looting";
import partyPanels from "./party-panels";
import { planSharing, shareLoot, sharingWindow } from "./sharing";
import { needStash } from "./stash";
import { lootWindow } from "./store";
import { offerHoard } from "./written-hoard";

const ITEM = { args: { item: s.text() }, main: "item" } as const;
const SOME = { item: s.text(), count: s.optionalInt({ min: 1 }) };
const GOLD = s.number(0, { min: 0 });

const actions = {
  handleItem: actorAction({
    ...ITEM,
    run: (context, { item }) => handleItem(context, item),
  }),
  moveItem: actorAction({
    args: { ...SOME, to: s.text() },
    main: "item",
    run: moveItem,
  }),
  packItem: actorAction({
    args: { ...SOME, into: s.text() },
    main: "item",
    run: packItem,
  }),
  splitStack: actorAction({
    args: SOME,
    main: "item",
    run: splitStack,
  }),
  joinStacks: actorAction({
    ...ITEM,
    run: (context, { item }) => joinStacks(context, item),
  }),
  sellItem: actorAction({
    args: { ...SOME, gold: GOLD },
    main: "item",
    run: sellItem,
  }),
  carryContainer: actorAction({
    ...ITEM,
    run: (context, { item }) => carryContainer(context, item),
  }),
  dropItem: actorAction({
    args: { item: s.text(), into: s.text() },
    main: "item",
    run: dropItem,
  }),
  revealItem: actorAction({
    ...ITEM,
    gmOnly: true,
    run: (context, { item }) => revealItem(context, item),
  }),
  liftCurse: actorAction({
    ...ITEM,
    gmOnly: true,
    run: (context, { item }) => uncurse(context, item),
  }),

  moveCoins: actorAction({
    args: { to: s.text(), coins: COIN_COUNTS },
    main: "to",
    run: moveCoins,
  }),
  unpackCoins: actorAction({
    ...ITEM,
    run: (context, { item }) => unpackCoins(context, item),
  }),
  withdrawGold: actorAction({
    args: { gold: GOLD },
    main: "gold",
    run: (context, { gold }) => withdrawGold(context, gold),
  }),

  openStash: worldAction({ run: async (context) => context.host.openSheet((await needStash(context)).uuid) }),
  openLoot: actorAction({ run: openLoot }),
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
    run: takeLoot,
  }),
  planSharing: actorAction({ run: async (context) => planSharing(context, context.actor) }),
  shareLoot: actorAction({ run: shareLoot }),

  offerHoard: worldAction({
    gmOnly: true,
    args: { hoard: s.longText() },
    main: "hoard",
    run: (context, { hoard }) => offerHoard(context, hoard),
  }),
  handOverHoard: worldAction({
    gmOnly: true,
    args: HOARD,
    run: handOverHoard,
  }),
  placeHoard: worldAction({
    gmOnly: true,
    args: HOARD,
    run: placeHoard,
  }),
};

declare module "../../engine/action" {
  interface Actions {
    inventory: typeof actions;
  }
}

const script: Script = {
  actions,
  partyPanels,
  windows: { loot: lootWindow, sharing: sharingWindow },
};

export default script;
