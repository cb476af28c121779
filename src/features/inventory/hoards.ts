import type { Context } from "../../engine/action";
import type { Change } from "../../engine/change";
import { joinEntries, type ChatCard, type Line } from "../../engine/chat-card";
import { worthInGold } from "../../engine/coins";
import { isCarried, type Creature } from "../../engine/creature";
import { refreshed, step } from "../../engine/game-state";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import { loadScripts } from "../../engine/scripts";
import { onceEach } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { coinsText } from "../../mechanics/inventory/purse";
import { standsAlone, type Goods } from "../../mechanics/inventory/stacks";
import { acquire, setFound } from "../../mechanics/inventory/transfers";
import { hasSecret } from "../../mechanics/inventory/unidentified";
import { livingMembers } from "../party/data";
import { gem, type Find, type Hoard } from "./hoard-data";
import { planSharing } from "./sharing";
import { isOfParty, needStash } from "./stash";
import { asDelivered } from "./transfer";

/** Its coins, gems and jewels, in whole gold pieces. */
function worthOf({ coins, finds }: Hoard): number {
  return Math.floor(finds.reduce((all, { gp, count }) => all + gp * count, worthInGold(coins)));
}

function lineOf({ name, uuid, count, gp }: Find): Line {
  const times = count > 1 ? `${count} ×` : "";
  if (uuid) return { text: times, link: { uuid, label: name } };
  const text = gp > 0 ? t("inventory.worth", { name: name || t("inventory.gem"), gp }) : t("inventory.plain", { name });
  return { text: count > 1 ? t("inventory.several", { name: text, count }) : text };
}

/** A hoard as the GM alone sees it, before anything has been made of it. */
export function hoardCard(hoard: Hoard): ChatCard {
  const coins = coinsText(hoard.coins);
  const both = { args: hoard, once: "hoard" };
  return {
    title: t("inventory.hoard"),
    img: icon("open-treasure-chest"),
    verdict: { text: t("inventory.inAll", { gold: worthOf(hoard) }), tone: "plain" },
    lines: [...(coins.length > 0 ? [{ text: coins }] : []), ...hoard.finds.map(lineOf)],
    buttons: [
      { ...both, label: t("inventory.handOver"), hint: t("inventory.handOverHint"), action: "inventory.handOverHoard" },
      { ...both, label: t("inventory.hide"), hint: t("inventory.hideHint"), action: "inventory.placeHoard" },
    ],
    only: "gm",
  };
}

/** Whatever has a secret arrives unidentified. */
async function goodsFor(context: Context, { name, uuid, count, gp }: Find): Promise<Goods[]> {
  const { host, gameState } = context;
  if (!uuid) return [asDelivered(await host.newItem(gp > 0 ? gem(context, name, gp) : { type: "gear", name }), count)];
  const item = await host.item(uuid);
  if (!isCarried(item)) refuse("inventory.refusal.notGoods");
  const given = { from: item.uuid, system: hasSecret(item) ? { identified: false } : {} };
  const counts = standsAlone(item, gameState) ? Array<number>(count).fill(1) : [count];
  return Promise.all(counts.map(async (each) => asDelivered(await host.newItem(given), each)));
}

async function contentsOf(context: Context, { coins, finds }: Hoard): Promise<(holder: Creature) => Change> {
  const items = (await Promise.all(finds.map((find) => goodsFor(context, find)))).flat();
  return (holder) => acquire.on(holder, { coins, items });
}

/** Into the party's stash, from which the GM is offered to share it out. */
export async function handOverHoard(context: Context, hoard: Hoard): Promise<void> {
  const { gameState } = context;
  const putIn = await contentsOf(context, hoard);
  const stash = await needStash(context);
  const gold = worthOf(hoard);
  await loadScripts(gameState.modules);
  const found = gold > 0 ? await step(gameState, "treasureFound")?.(context, gold) : null;
  const entry = joinEntries([{ changes: [putIn(stash)] }, found]);
  await context.post({ title: t("inventory.found"), img: icon("open-treasure-chest"), only: "all", ...entry });
  if (livingMembers(gameState).length > 0) await planSharing(context, refreshed(gameState, stash), hoard.coins);
}

/** Into a new chest, or onto a token that the GM has selected or targeted, for the party to find later. */
export async function placeHoard(context: Context, hoard: Hoard): Promise<ChatCard> {
  const { gameState, host } = context;
  const putIn = await contentsOf(context, hoard);
  const atHand = onceEach([...context.selected, ...context.targets]).filter((each) => !isOfParty(each, gameState));
  const options = [...optionsByUuid(atHand), { value: "", label: t("inventory.newChest") }];
  const fields = { where: s.pick(options, undefined, { label: t("inventory.where") }) };
  const { where } = atHand.length > 0 ? await context.ask({ title: t("inventory.hide"), fields }) : { where: "" };
  const chest = { type: "loot" as const, name: host.localize(t("inventory.chest")) };
  const holder = (where ? gameState.creature(where) : (await host.createActors([chest]))[0]) ?? refuse("refusal.gone");
  return {
    title: t("inventory.hoard"),
    img: holder.img,
    only: "gm",
    lines: [{ text: "", link: { uuid: holder.uuid, label: holder.name } }],
    changes: [putIn(holder), setFound.on(holder, { found: false })],
    buttons: [{ label: t("inventory.letLoot"), action: "inventory.openLoot", actor: holder.uuid }],
  };
}
