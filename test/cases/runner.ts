/** Runs rule cases: `{ rule, given, dice, expect }`. See docs/testing.md. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ScriptedDice } from "../unit/support/scripted-dice.ts";
import { isData, messageOf } from "../../tools/data.ts";
import { filesUnder, fromRoot } from "../../tools/paths.ts";

/** What a file in `adapters/` exports by default. An adapter annotates `given` with the shape it takes. */
export type Adapters = Record<string, (given: never, dice: ScriptedDice) => unknown>;

export async function loadAdapters(folder = fromRoot("test/cases/adapters")): Promise<Adapters> {
  const all: Adapters = {};
  for (const file of filesUnder(folder, ".ts")) {
    const module = (await import(/* @vite-ignore */ pathToFileURL(`${folder}/${file}`).href)) as { default?: Adapters };
    for (const [rule, adapter] of Object.entries(module.default ?? {})) {
      if (Object.hasOwn(all, rule)) throw new Error(`${file} is a second adapter for ${rule}.`);
      all[rule] = adapter;
    }
  }
  return all;
}

export function readCases(file: string): unknown[] {
  const parsed: unknown = JSON.parse(readFileSync(file, "utf8"));
  if (Array.isArray(parsed)) return parsed;
  if (isData(parsed) && "rule" in parsed) return [parsed];
  throw new Error("a case file is a JSON list of cases");
}

function show(value: unknown): string {
  return typeof value === "number" || value === undefined ? String(value) : JSON.stringify(value);
}

/** At every depth only the expected keys count. A list must have the expected length and order. */
export function mismatches(expected: unknown, actual: unknown, at = ""): string[] {
  if (isData(expected) && isData(actual)) {
    return Object.entries(expected).flatMap(([key, value]) =>
      mismatches(value, actual[key], at ? `${at}.${key}` : key),
    );
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((value, index) => mismatches(value, actual[index], `${at}[${index}]`));
  }
  return expected === actual ? [] : [`${at || "result"}: expected ${show(expected)}, got ${show(actual)}`];
}

/** What is wrong with one case; nothing when it passes. */
export async function runCase(adapters: Adapters, ruleCase: unknown): Promise<string[]> {
  if (!isData(ruleCase) || typeof ruleCase.rule !== "string") return ['a case needs a "rule"'];
  const { rule, given = {}, dice: faces = [], expect } = ruleCase;
  const adapter = Object.hasOwn(adapters, rule) ? adapters[rule] : undefined;
  if (!adapter) return [`unknown rule ${rule}`];
  if (!isData(expect) || !Object.keys(expect).length) return ['a case needs something to "expect"'];
  if (!Array.isArray(faces) || !faces.every(Number.isInteger)) return ['"dice" must be a list of whole numbers'];
  try {
    const dice = new ScriptedDice(faces as number[]);
    const problems = mismatches(expect, await adapter(structuredClone(given) as never, dice));
    return dice.left ? [...problems, `dice left over: ${dice.left}`] : problems;
  } catch (error) {
    return [messageOf(error)];
  }
}

export function caseTitle(ruleCase: unknown, index: number): string {
  const { rule, note, given } = isData(ruleCase) ? ruleCase : {};
  const detail = typeof note === "string" ? note : show(given ?? {}).slice(0, 120);
  return `case ${index + 1}, ${typeof rule === "string" ? rule : "no rule"} (${detail})`;
}
