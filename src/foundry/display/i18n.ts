import { type Language } from "../../engine/wording";
import { patternOf } from "../../engine/wording";
import { wordsOf } from "../../engine/wording";
import type { Phrase, Text } from "../../engine/text";

/** The ids of add-ons that are switched off. Their old cards show each phrase by the last word of its key. */
export const dormant = new Set<string>();

export function hasPhrase({ key }: Phrase): boolean {
  return game.i18n.has(`HB.${key}`);
}

/** Core walks its tree of phrases at every asking, and changes its language only with a reload. */
const found = new Map<string, string>();
let read: Language | undefined;

function language(): Language {
  return (read ??= {
    find(key) {
      if (!found.has(key) && hasPhrase({ key })) found.set(key, game.i18n.localize(`HB.${key}`));
      return found.get(key);
    },
    missing(key) {
      const words = key.split(".");
      return dormant.has(words[0] ?? "") ? (words.at(-1) ?? "") : game.i18n.localize(`HB.${key}`);
    },
    plurals: new Intl.PluralRules(game.i18n.lang),
    lists: new Intl.ListFormat(game.i18n.lang, { type: "unit", style: "short" }),
    get isGM() {
      return game.user.isGM;
    },
  });
}

export function localize(text: Text | number | null | undefined): string {
  return wordsOf(text, language());
}

export function patternFor({ key }: Phrase): string {
  return patternOf(key, language());
}

export function escapeHtml(text: string): string {
  return Handlebars.escapeExpression(text);
}
