import { FOR_GM, type Text } from "./text";

/** A reader's language. */
export interface Language {
  /** A phrase by its key, without the leading "HB.". */
  find(key: string): string | undefined;
  /** What stands in for a phrase that is nowhere to be found. */
  missing(key: string): string;
  plurals: Intl.PluralRules;
  lists: Intl.ListFormat;
  isGM: boolean;
}

/** A phrase with its blanks unfilled. One with no wording of its own takes the common wording of its key's last word. */
export function patternOf(key: string, language: Language): string {
  return language.find(key) ?? language.find(`common.${key.split(".").at(-1)}`) ?? language.missing(key);
}

/** `{name}`, or `{name, plural, one {# card} other {# cards}}`. */
const BLANK = /\{(\w+)(?:, plural,((?: \w+ \{[^{}]*\})+))?\}/g;

/** An amount that is no plain number, such as 1d4, takes the form `other`. */
function formFor(forms: string, amount: string, { plurals }: Language): string {
  const named = (category: string): string | undefined => forms.match(` ${category} \\{([^}]*)`)?.[1];
  const form = named(plurals.select(Number(amount.replace("−", "-")))) ?? named("other") ?? "#";
  return form.replaceAll("#", () => amount);
}

/** Plain text, never markup: whoever puts it in a page escapes it. */
export function wordsOf(text: Text | number | null | undefined, language: Language): string {
  if (text === null || text === undefined) return "";
  if (typeof text === "number") return text < 0 ? `−${-text}` : String(text);
  if (Array.isArray(text)) return language.lists.format(text.map((each) => wordsOf(each, language)));
  if (typeof text !== "object") return String(text);
  const data = text.data ?? {};
  if (text.key === FOR_GM) return wordsOf(language.isGM ? data.text : data.others, language);
  return patternOf(String(text.key), language).replace(BLANK, (_, name: string, forms?: string) => {
    const words = wordsOf(data[name], language);
    return forms ? formFor(forms, words, language) : words;
  });
}
