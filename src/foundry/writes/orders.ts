import { refuse, t } from "../../rules/text";
import { changeType } from "../../rules/writes/ledger";
import type { Order } from "../../rules/writes/stored-card";
import type { Message } from "../chat/messages";
import { postCards } from "../chat/post";
import { nameOf } from "../world/creatures";
import { table } from "../world/table";
import { mayOrder, planOrders, standingsOf, writerOf, type Standing } from "./plan";
import { rehearse } from "./rehearse";

/** Asks the writers to apply, scale or undo some of a card's changes: all of those named, or none. */
export async function giveOrders(
  message: Message,
  indexes: readonly number[],
  order: Omit<Order, "change">,
): Promise<void> {
  const named = standingsOf(message).filter(({ index }) => indexes.includes(index));
  const isMoot = ({ actor, state }: Standing): boolean => order.undo && (!actor || state === "refused");
  const standings = named.filter((standing) => !isMoot(standing));
  for (const standing of standings) {
    const actor = standing.actor ?? refuse("refusal.gone");
    if (standing.state === "closed") refuse("refusal.closed");
    if (!mayOrder(game.user, message, standing, order)) {
      if (changeType(table, standing.change.type)?.gmUndoes) refuse("refusal.gmUndoes");
      refuse("refusal.notOwner", { name: nameOf(actor) });
    }
    const needsWriter = !order.undo || standing.state === "applied";
    if (needsWriter && !writerOf(actor)) refuse("refusal.noWriter", { name: nameOf(actor) });
  }
  // One that looks undone is named all the same, since an order to apply it may be on its way.
  if (standings.every(({ state }) => order.undo && state === "undone")) return;
  const orders = standings.map(({ index }) => ({ change: index, ...order }));
  for (const [actor, tasks] of planOrders(message, orders, game.user).tasks) rehearse(actor, tasks);
  await postCards([
    { card: { title: t(order.undo ? "card.undo" : "card.apply"), quiet: true }, follows: message, orders },
  ]);
  // The actor may have changed between the rehearsal and the write, and a reroll must not go on as if it had not.
  const stuck = standingsOf(message).find(
    ({ index, state }) => order.undo && indexes.includes(index) && state === "applied",
  );
  if (stuck?.actor) refuse("refusal.notUndone", { name: nameOf(stuck.actor) });
}
