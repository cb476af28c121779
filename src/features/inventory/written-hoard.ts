import type { Context } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import { COINS, COPPERS, type Coin } from "../../engine/coins";
import { CARRIED_TYPES, isCarried, type Item } from "../../engine/creature";
import { identifierFor } from "../../engine/library";
import { s } from "../../engine/schema";
import { readNumber } from "../../engine/schema/numbers";
import { refuse, t } from "../../engine/text";
import { coinsInPlay, coinsOf } from "../../mechanics/inventory/purse";
import type { Find, Hoard } from "./hoard-data";
import { hoardCard } from "./hoards";

const AMOUNT = String.raw`(?:\d*d\d+(?:\s*[-+*×x]\s*\d[\d,]*)*|\d[\d,.]*)`;
const COIN = `(${COINS.join("|")})`;
const PILE = new RegExp(String.raw`^(${AMOUNT})\s*${COIN}\.?$`, "i");
const SEVERAL = new RegExp(String.raw`^(${AMOUNT})(?:\s*[×*]\s*|\s*x\s+|\s+)(\D.*)$`, "i");
const VALUED = new RegExp(String.raw`^(.*?\D)[\s(:]+(${AMOUNT})\s*${COIN}\b[^\d]*$`, "i");

/** Names are matched without case or punctuation, but a −1 is not a +1. */
function keyOf(name: string): string {
  return identifierFor(name.replace(/[-−–](?=\d)/g, " minus "));
}

async function amountOf({ dice }: Context, written: string): Promise<number> {
  if (!/d/i.test(written)) return readNumber(written, { label: t("inventory.hoard"), integer: false });
  const formula = written.replace(/[×x]/gi, "*").replaceAll(",", "");
  return Math.max(0, (await dice.roll(formula, { label: written })).total);
}

/** Splits at semicolons and commas, but not inside a number or a known item's name. */
function entriesIn(written: string, isKnown: (entry: string) => boolean): string[] {
  return written.split(/[;\n]/).flatMap((clause) => {
    const pieces = clause.split(/,(?!\d{3}\b)/).flatMap((piece) => piece.trim() || []);
    const entries: string[] = [];
    while (pieces.length > 0) {
      const last = pieces.findLastIndex((_, index) => isKnown(pieces.slice(0, index + 1).join(", ")));
      entries.push(pieces.splice(0, Math.max(0, last) + 1).join(", "));
    }
    return entries;
  });
}

async function findFor(context: Context, entry: string, named: (name: string) => Item | undefined): Promise<Find[]> {
  const { host } = context;
  const [, times, rest = entry] = (!named(entry) && SEVERAL.exec(entry)) || [];
  const count = times ? Math.floor(await amountOf(context, times)) : null;
  if (count === 0) return [];
  const item = /^(Compendium\.\S+\.)?Item\.\w+$/.test(rest)
    ? ((await host.item(rest)) ?? refuse("refusal.gone"))
    : named(rest);
  if (item) {
    if (!isCarried(item)) refuse("inventory.refusal.notGoods");
    return [{ name: item.truth?.name ?? item.name, uuid: item.uuid, count: count ?? item.system.quantity, gp: 0 }];
  }
  const [, words, amount, coin] = VALUED.exec(rest) ?? [];
  if (!words || !amount || !coin) return [{ name: rest, uuid: "", count: count ?? 1, gp: 0 }];
  // The starter adventure is written in English, whatever language its GM reads.
  const spellings = [host.localize(t("inventory.worthWord")).toLowerCase(), "worth"];
  const worth = spellings.find((each) => words.trim().toLowerCase().endsWith(` ${each}`));
  const name = worth ? words.trim().slice(0, -worth.length) : words;
  const gp = ((await amountOf(context, amount)) * COPPERS[coin.toLowerCase() as Coin]) / COPPERS.gp;
  return [{ name: name.trim(), uuid: "", count: count ?? 1, gp }];
}

/** Reads "300 gp; 2d6×100 sp; 2 × Potion of healing; Silver ring worth 150 gp", and rolls its dice. */
export async function readHoard(context: Context, written: string): Promise<Hoard> {
  const { host, gameState } = context;
  const library = (await Promise.all(CARRIED_TYPES.map((type) => host.items(type)))).flat();
  const named = (name: string): Item | undefined =>
    library.find((item) => keyOf(item.truth?.name ?? item.name) === keyOf(name));
  const isKnown = (entry: string): boolean => Boolean(named(entry) ?? named(SEVERAL.exec(entry)?.[2] ?? ""));
  const [hoard, inPlay] = [{ coins: coinsOf(), finds: [] as Find[] }, coinsInPlay(gameState)];
  for (const entry of entriesIn(written, isKnown)) {
    const [, amount, word] = PILE.exec(entry) ?? [];
    if (!amount || !word) {
      hoard.finds.push(...(await findFor(context, entry, named)));
      continue;
    }
    if (inPlay.length === 0) refuse("inventory.refusal.noSuchCoin");
    // A coin that this game lacks comes as its worth in gold.
    const given = word.toLowerCase() as Coin;
    const coin = inPlay.includes(given) ? given : "gp";
    hoard.coins[coin] += Math.floor(((await amountOf(context, amount)) * COPPERS[given]) / COPPERS[coin]);
  }
  return hoard;
}

export async function offerHoard(context: Context, given: string): Promise<ChatCard> {
  const fields = { text: s.longText("", { label: t("inventory.hoard"), hint: t("inventory.hoardHint") }) };
  const written = given || (await context.ask({ title: t("inventory.writeHoard"), fields })).text;
  if (!written.trim()) refuse("inventory.refusal.nothing");
  return hoardCard(await readHoard(context, written));
}
