import type { Context, NewItem } from "../../../engine/action";
import type { ChatCard } from "../../../engine/chat-card";
import { s } from "../../../engine/schema";
import { refuse, t } from "../../../engine/text";
import { gem } from "../../../features/inventory/hoard-data";
import { thosePresent } from "../../../features/party/data";
import { optionsByUuid } from "../../../mechanics/inventory/pick-item";
import { stowAll } from "../../../mechanics/inventory/stacks";
import { magicData } from "./model";

/** The gift has a card that its taker's players read. */
async function give(
  context: Context,
  find: { name: string; img: string },
  items: NewItem[],
  given: string,
): Promise<ChatCard> {
  const { host, gameState } = context;
  const choose = async (): Promise<string> => {
    const who = s.pick(optionsByUuid(thosePresent(gameState)), undefined, { label: t("treasure.taker") });
    return (await context.ask({ title: find.name, fields: { who } })).who;
  };
  const taker = gameState.creature(given || (await choose())) ?? refuse("refusal.gone");

  return {
    title: t("treasure.name"),
    img: find.img,
    only: { owners: taker.uuid },
    lines: [{ text: t("treasure.takes", { name: taker.name, item: find.name }) }],
    changes: await stowAll(host, taker, items),
  };
}

export async function giveItem(
  context: Context,
  args: { item: string; count: number; who: string },
): Promise<ChatCard> {
  const item = (await context.host.item(args.item)) ?? refuse("refusal.gone");
  // Each scroll of a bundle holds a spell of its own.
  const apart = item.type === "gear" && magicData.of(item).spellLevel !== "";
  const lot = { from: item.uuid, system: { quantity: apart ? 1 : args.count } };
  return give(context, item, Array<NewItem>(apart ? args.count : 1).fill(lot), args.who);
}

export function giveGem(
  context: Context,
  { gp, name, who }: { gp: number; name: string; who: string },
): Promise<ChatCard> {
  const jewel = gem(context, name, gp);
  return give(context, jewel, [jewel], who);
}
