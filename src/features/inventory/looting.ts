import type { ActorContext, Context } from "../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../engine/chat-card";
import { worthInGold } from "../../engine/coins";
import type { Creature } from "../../engine/creature";
import { step } from "../../engine/game-state";
import { s } from "../../engine/schema";
import { loadScripts } from "../../engine/scripts";
import { refuse, t } from "../../engine/text";
import { carriedOf, goodsData, holderData } from "../../mechanics/inventory/data";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { coinsOf, goldOf, purseOf } from "../../mechanics/inventory/purse";
import { setFound, setOpen } from "../../mechanics/inventory/transfers";
import { coinFields, countField, receiversFor } from "./choices";
import { goodsOf } from "./rows";
import { isOfParty } from "./stash";
import { ownedItem, transfer, whole } from "./transfer";

/** The coins, gems and jewels that something holds, in gold. */
function treasureIn({ gameState }: Context, holder: Creature): number {
  return carriedOf(holder).reduce(
    (all, item) => {
      const { valuable, coins } = goodsData.of(item);
      return all + worthInGold(coins) + (valuable ? (item.truth ?? item.system).cost * item.system.quantity : 0);
    },
    goldOf(gameState, holder),
  );
}

/** What follows when a GM first lets the party at a chest or a corpse. It happens once for each. */
export async function finding(context: Context, holder: Creature): Promise<Entry> {
  const { gameState } = context;
  const gold = Math.floor(treasureIn(context, holder));
  const isNew = !holderData.of(holder).found && holder.type !== "character" && !isOfParty(holder, gameState);
  await loadScripts(gameState.modules);
  const found = isNew && gameState.isGM && gold > 0 && (await step(gameState, "treasureFound")?.(context, gold));
  return found ? joinEntries([{ changes: [setFound.on(holder, { found: true })] }, found]) : {};
}

export async function openLoot(context: ActorContext): Promise<ChatCard> {
  const { actor } = context;
  const look = {
    action: "core.open",
    args: { window: "inventory.loot", actor: actor.uuid },
    repeatable: true,
  } as const;
  const own = { changes: [setOpen.on(actor, { open: true })], buttons: [{ label: t("inventory.look"), ...look }] };
  const entry = joinEntries([own, await finding(context, actor)]);
  return { title: t("inventory.loot"), subtitle: actor.name, img: actor.img, only: "all", ...entry };
}

export interface Taking {
  from: string;
  /** An item's id, or empty for `coins` or for everything. */
  item: string;
  coins: boolean;
  to: string;
}

/** A player takes for a creature of their own. Nothing is asked where there is one taker and one thing to take. */
export async function takeLoot(context: Context, args: Taking): Promise<ChatCard> {
  const { gameState } = context;
  const from = gameState.creature(args.from) ?? refuse("refusal.gone");
  const item = args.item ? ownedItem(from, args.item) : undefined;
  const held = purseOf(gameState, from);
  const named = args.to ? [gameState.creature(args.to) ?? refuse("refusal.gone")] : receiversFor(context, from);
  const takers = named.filter((each) => gameState.owns(each));
  const [first] = takers;
  if (!first) refuse("party.refusal.nobody");

  const isObvious = takers.filter(({ type }) => type !== "loot").length <= 1 && !context.wantsOptions;
  const isSimple = item ? item.system.quantity === 1 : !args.coins;
  const fields = {
    to: s.pick(optionsByUuid(takers), undefined, { label: t("inventory.taker"), hidden: takers.length === 1 }),
    ...(item ? { count: countField(item) } : args.coins && coinFields(held, true)),
  };
  const usual = { to: first.uuid, count: item?.system.quantity, ...held };
  const title = item?.name ?? from.name;
  const asked =
    args.to || (isObvious && isSimple) ? {} : await context.ask({ title, fields, confirm: t("inventory.take") });
  const answer = { ...usual, ...asked };
  const to = takers.find(({ uuid }) => uuid === answer.to) ?? first;
  if (item) return transfer(context, from, [{ to, picks: [{ item, count: answer.count ?? 1 }] }]);
  return transfer(context, from, [{ to, coins: coinsOf(answer), picks: args.coins ? [] : goodsOf(from).map(whole) }]);
}
