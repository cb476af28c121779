import { forGM } from "./text";
import type { Text } from "./text";

/** One labelled term of a number, such as "shield +1". */
export interface Part {
  label: Text;
  value: number;
  /** What sort of bonus this is, for rules under which like bonuses do not stack. */
  type?: string;
  /** The id of the worn item that gives it. */
  item?: string;
  /** Shown struck through, and left out of the total. */
  struck?: boolean;
  /** It comes from an unidentified item, so players' cards leave it out. */
  secret?: boolean;
}

/** A number that explains itself. */
export interface Sum {
  total: number;
  parts: Part[];
}

export function part(label: Text, value: number, type?: string): Part {
  return type ? { label, value, type } : { label, value };
}

export function totalOf(parts: readonly Part[]): number {
  return parts.reduce((total, { value, struck }) => (struck ? total : total + value), 0);
}

/** Adds the parts up, dropping those that are zero. */
export function sum(parts: readonly Part[]): Sum {
  return { total: totalOf(parts), parts: parts.filter(({ value }) => value !== 0) };
}

/** A number that players want low, so that each bonus is taken off it. */
export function countingDown(base: Part, bonuses: readonly Part[]): Sum {
  return sum([base, ...bonuses.map((each) => ({ ...each, value: -each.value }))]);
}

/** A sum as it looks to someone who does not know of its secret parts. */
export function withoutSecrets({ total, parts }: Sum): Sum {
  return { total: total - totalOf(parts.filter(({ secret }) => secret)), parts: parts.filter(({ secret }) => !secret) };
}

/** What the secret ones among some parts add, to be kept beside their total. */
export function unknownIn(parts: readonly Part[]): { unknown?: number } {
  const unknown = totalOf(parts.filter(({ secret }) => secret));
  return unknown === 0 ? {} : { unknown };
}

/** A total, which a player reads without its unknown share. */
export function totalText(total: number, unknown = 0): Text | number {
  return unknown === 0 ? total : forGM(total, total - unknown);
}
