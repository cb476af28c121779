import type { Text } from "../../../src/engine/text";
import { type Language, wordsOf } from "../../../src/engine/wording";
import { readLanguage } from "../../../tools/build/lang.ts";

const { HB } = readLanguage();

/** A phrase that the language file lacks is an error. */
export const ENGLISH: Language = {
  find(key) {
    const phrase = key.split(".").reduce((tree, word) => tree?.[word], HB);
    return typeof phrase === "string" ? phrase : undefined;
  },
  missing(key) {
    throw new Error(`There is no phrase ${key}`);
  },
  plurals: new Intl.PluralRules("en"),
  lists: new Intl.ListFormat("en", { type: "unit", style: "short" }),
  isGM: true,
};

/** A text as an English GM reads it. */
export function english(text: Text | number | undefined): string {
  return wordsOf(text, ENGLISH);
}
