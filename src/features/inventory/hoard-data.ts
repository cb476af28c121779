import { type Context } from "../../engine/action";
import { type NewItem } from "../../engine/action";
import { icon } from "../../engine/ids";
import { t } from "../../engine/text";
import { s, type Values } from "../../engine/schema";
import { COIN_COUNTS } from "../../mechanics/inventory/data";

const FIND = {
  name: s.text(),
  /** The item that it is. Without one it is a gem if it has a worth, and otherwise plain gear. */
  uuid: s.text(),
  count: s.int(1, { min: 1, max: 9999 }),
  gp: s.number(0, { min: 0 }),
};
export type Find = Values<typeof FIND>;

export const HOARD = { coins: COIN_COUNTS, finds: s.list(s.object(FIND)) };
export type Hoard = Values<typeof HOARD>;

/** A gem weighs as much as a coin, whatever it is worth. */
const GEM_POUNDS = 0.1;

export function gem({ host }: Context, name: string, gp: number): NewItem & { name: string; img: string } {
  return {
    type: "gear",
    name: name || host.localize(t("inventory.gem")),
    img: icon("cut-diamond"),
    system: { cost: gp, weight: GEM_POUNDS, inventory: { valuable: true } },
  };
}
