import { expect, test } from "vitest";
import { forGM, t } from "../../../src/engine/text";
import { wordsOf } from "../../../src/engine/wording";
import { ENGLISH, english } from "../support/english";

const speaking = (code, phrases) => ({ ...ENGLISH, find: (key) => phrases[key], plurals: new Intl.PluralRules(code) });

test.each([
  [0, "0 paces"],
  [1, "1 pace"],
  ["1", "1 pace"],
  [-1, "−1 pace"],
  [1.5, "1.5 paces"],
  ["1d4", "1d4 paces"],
  ["$& #", "$& # paces"],
])("%s is counted in English as %s", (count, words) => expect(english(t("cards.paces", { count }))).toBe(words));

test("a translation may use all of its language's plural forms, on any blank", () => {
  const polish = speaking("pl", { hand: "{name}: {count, plural, one {# karta} few {# karty} other {# kart}}" });
  const hands = [1, 3, 5, 22].map((count) => wordsOf(t("hand", { name: "{count}", count }), polish));
  expect(hands).toEqual(["{count}: 1 karta", "{count}: 3 karty", "{count}: 5 kart", "{count}: 22 karty"]);
});

test("a common word serves every key that ends in it, unless the translation words that key itself", () => {
  const french = speaking("fr", { "common.none": "Aucun", "kim.choice.school.none": "Aucune" });
  const words = ["kim.choice.save.none", "kim.choice.school.none"].map((key) => wordsOf(t(key), french));
  expect(words).toEqual(["Aucun", "Aucune"]);
});

test("a player reads other words in place of a GM's", () => {
  expect([true, false].map((isGM) => wordsOf(forGM(12, "10"), { ...ENGLISH, isGM }))).toEqual(["12", "10"]);
});
