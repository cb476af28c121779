import type { Library } from "../../../rules/action";
import type { Item } from "../../../rules/creature";
import { s, type Values } from "../../../rules/schema";
import { uses, type Table } from "../../../rules/table";
import { levelLimit } from "../house/level-limits";
import { ALIGNMENTS } from "../model";

export const CHOICES = ["ancestry", "class", "quality", "element"] as const;
export type Choice = (typeof CHOICES)[number];

const SCORE = s.optionalInt({ min: 3, max: 18 });

/** A character in the making. Items are held by UUID, and whatever is left empty is decided by the dice. */
export const DRAFT = {
  name: s.text(),
  str: SCORE,
  dex: SCORE,
  con: SCORE,
  int: SCORE,
  wis: SCORE,
  cha: SCORE,
  ancestry: s.text(),
  class: s.text(),
  quality: s.text(),
  element: s.text(),
  tempo: s.optionalInt({ min: 1, max: 7 }),
  alignment: s.choice(["", ...ALIGNMENTS]),
  kit: s.bool(true),
};
export type Draft = Values<typeof DRAFT>;

export type Offer = { [Type in Choice]: Item<Type>[] };

/** What there is to choose from. A house rule that is switched off offers nothing. */
export async function offerOf(library: Library, table: Table): Promise<Offer> {
  const sorted = async <Type extends Choice>(type: Type, on = true): Promise<Item<Type>[]> =>
    on ? (await library.items(type)).toSorted((a, b) => a.name.localeCompare(b.name)) : [];
  const [ancestry, calling, quality, element] = await Promise.all([
    sorted("ancestry"),
    sorted("class"),
    sorted("quality", uses(table, "qualities")),
    sorted("element", uses(table, "elements")),
  ]);
  return { ancestry, class: calling, quality, element };
}

export function chosen<Type extends Choice>(offer: Offer, draft: Draft, type: Type): Item<Type> | undefined {
  return (offer[type] as Item<Type>[]).find(({ uuid }) => uuid === draft[type]);
}

export function isOpen(
  ancestry: Item<"ancestry"> | undefined,
  calling: Item<"class"> | undefined,
  table: Table,
): boolean {
  return !calling || levelLimit(ancestry, calling, table) > 0;
}

/** Two points of another score buy one of the prime, and no score may be sold below 9. */
export function canTrade(score: number | null, prime: number | null): boolean {
  return score !== null && prime !== null && score - 2 >= 9 && prime < 18;
}
