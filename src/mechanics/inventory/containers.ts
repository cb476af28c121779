import type { Item } from "../../engine/creature";
import { carriedOf, goodsData, type Carried } from "./data";
import { countOf } from "./purse";

interface Bearer {
  items: readonly Item[];
}

export function isContainer(item: Carried): boolean {
  return item.type === "gear" && goodsData.of(item).capacity > 0 && item.system.quantity > 0;
}

/** An item whose container has gone is loose again. */
export function containerOf(bearer: Bearer, item: Carried): Carried | undefined {
  const { container } = goodsData.of(item);
  if (!container || container === item.id) return undefined;
  return carriedOf(bearer).find((each) => each.id === container && isContainer(each) && !goodsData.of(each).container);
}

export function contentsOf(bearer: Bearer, container: Carried): Carried[] {
  return carriedOf(bearer).filter((item) => containerOf(bearer, item)?.id === container.id);
}

export function isEmpty(bearer: Bearer, item: Carried): boolean {
  return countOf(goodsData.of(item).coins) === 0 && contentsOf(bearer, item).length === 0;
}

export function tenths(pounds: number): number {
  return Math.round(pounds * 10) / 10;
}

export function weightOf(items: readonly Carried[]): number {
  return tenths(items.reduce((all, { system }) => all + system.weight * system.quantity, 0));
}

export function capacityOf(container: Carried): number {
  return goodsData.of(container).capacity * container.system.quantity;
}

/** The pounds in a container, coins included. */
export function poundsIn(bearer: Bearer, container: Carried, coinsToThePound = Infinity): number {
  return tenths(weightOf(contentsOf(bearer, container)) + countOf(goodsData.of(container).coins) / coinsToThePound);
}

/** What weighs on a creature, besides its purse. */
export interface Borne {
  items: Carried[];
  /** How many coins are in its containers. */
  coins: number;
  /** Pounds for the containers that weigh the same whatever is in them. */
  burdens: number;
}

/** Gear that is not in use has been set down, and a container takes its contents with it. */
export function borneBy(bearer: Bearer): Borne {
  const held = carriedOf(bearer).filter(({ system }) => system.quantity > 0);
  const loose = held.filter((item) => !containerOf(bearer, item) && (item.type !== "gear" || item.system.equipped));
  const isLightened = (item: Carried): boolean => isContainer(item) && goodsData.of(item).burden !== null;
  const plain = loose.filter((item) => !isLightened(item));
  const lightened = loose.filter((item) => isLightened(item) && !isEmpty(bearer, item));
  const plainIds = new Set<string | undefined>(plain.map(({ id }) => id));
  return {
    items: [...plain, ...held.filter((item) => plainIds.has(containerOf(bearer, item)?.id))],
    coins: plain.reduce((all, item) => all + countOf(goodsData.of(item).coins), 0),
    burdens: lightened.reduce((all, item) => all + (goodsData.of(item).burden ?? 0), 0),
  };
}
