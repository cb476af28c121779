import { actorAction, worldAction } from "../../../engine/action";
import { lazyRun } from "../../../engine/lazy";
import { s } from "../../../engine/schema";
import type { Script } from "../../../engine/scripts";
import { recharge } from "./changes";
import { giveGem, giveItem } from "./give";
import { magicData, magicItemsOf } from "./model";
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

const script: Script = {
  actions,
  upkeep: {
    rest({ actor }) {
      const drained = magicItemsOf(actor)
        .map((item) => magicData.of(item))
        .some(({ cost, used }) => cost === "day" && used > 0);
      return drained ? { changes: [recharge.on(actor)] } : null;
    },
  },
};

export default script;
