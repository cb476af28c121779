import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { ROOT } from "./paths.ts";

export type Data = Record<string, unknown>;

/** A mistake in a source file. Commands print its message alone, since the stack would not help the author. */
export class SourceError extends Error {}

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Merges objects deeply, later ones winning. Lists are replaced whole, as Foundry replaces them. */
export function merge(...layers: (Data | undefined)[]): Data {
  const merged: Data = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    if (value === undefined) continue;
    const under = merged[key];
    merged[key] = isData(value) ? merge(isData(under) ? under : {}, value) : structuredClone(value);
  }
  return merged;
}

/** `nest("a.b", 1)` is `{ a: { b: 1 } }`. */
export function nest(dotted: string, value: unknown): Data {
  const [key = "", ...rest] = dotted.split(".");
  return { [key]: rest.length ? nest(rest.join("."), value) : value };
}

/** A copy in which every text value, however deep, has been through `change`. */
export function mapText<T>(value: T, change: (text: string) => string): T {
  const visit = (_key: string, each: unknown): unknown => (typeof each === "string" ? change(each) : each);
  return JSON.parse(JSON.stringify(value, visit)) as T;
}

function parseFile(file: string, parser: (text: string) => unknown): unknown {
  try {
    return parser(readFileSync(file, "utf8"));
  } catch (error) {
    throw new SourceError(`${path.relative(ROOT, file)}: ${messageOf(error)}`);
  }
}

export function readYaml(file: string): unknown {
  return parseFile(file, (text) => parse(text, { merge: true, maxAliasCount: -1 }));
}

export function readJson(file: string): unknown {
  return parseFile(file, JSON.parse);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
