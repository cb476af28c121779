/** Plays each game in a made-up language with longer words, and looks for English and for text that spills. */
import { readFileSync } from "node:fs";
import { RULESETS } from "../support/rulesets.ts";
import { fromRoot } from "../../../tools/paths.ts";
import { FIXED_RUN } from "../support/dice.ts";
import { expect, test } from "../support/table.ts";
import { viewsOf, withAlbum } from "./album.ts";
import { withStage } from "./stage.ts";
import * as tour from "./tour.ts";
import { faultsIn } from "./wall.ts";

const LETTERS = "абсдеґгніјкімпорягѕтцувхуз";
const BLANK = /(\{\w+\}|\{\w+, plural,| (?:one|other) \{)/;

/** Each word is put in Cyrillic letters, and made a third longer. */
function pseudo(phrases) {
  if (typeof phrases !== "string")
    return Object.fromEntries(Object.entries(phrases).map(([key, each]) => [key, pseudo(each)]));
  const word = (english) =>
    [...english, ..."i".repeat(Math.floor(english.length / 3))]
      .map((letter) => LETTERS[letter.toLowerCase().charCodeAt(0) - 97])
      .join("");
  return phrases
    .split(BLANK)
    .map((piece, index) => (index % 2 ? piece : piece.replace(/[a-z]+/gi, word)))
    .join("");
}

/** Runs in the page. Whatever is in Latin letters in these views, once the documents' own names and texts are taken out. */
async function englishIn(views) {
  const packed = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
  // Core's own words, and the functions of its formulas.
  const own = new Set(["Turn order", "[Token]", "min(", "max(", "floor(", "ceil("]);
  const plain = (html) => new DOMParser().parseFromString(html, "text/html").body;
  const collect = (value, key = "") => {
    // A keyword in a bonus or a power is its author's own text.
    if (typeof value === "string" && /^(what|value|tags)$/.test(key))
      for (const word of value.split(", ")) own.add(word);
    if (value && typeof value === "object")
      for (const [name, each] of Object.entries(value)) collect(each, Array.isArray(value) ? key : name);
    else if (typeof value === "string" && /^[A-Z“"<]| /.test(value) && !/^(_id|key|uuid)$/.test(key)) own.add(value);
  };
  const documents = [game.actors, game.items, game.users, game.scenes].flatMap(({ contents }) => contents);
  for (const each of [...documents, ...packed.flat()])
    if (each.documentName !== "JournalEntry") collect(each.toObject());
  const texts = [...own]
    .map((text) => plain(text).textContent.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const found = new Map();
  for (const { name, html } of views) {
    const view = plain(html);
    for (const cores of view.querySelectorAll(
      ".window-header button, .message-metadata, prose-mirror, .hb-prose, .combat-tracker-header, .combat-controls, .combatant-controls, .token-initiative",
    ))
      cores.remove();
    for (const element of view.querySelectorAll("*")) {
      const spoken = ["aria-label", "placeholder", "data-tooltip-text", "alt", "label"].map((key) =>
        element.getAttribute(key),
      );
      const written = [...element.childNodes]
        .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
        .map(({ data }) => data);
      for (const shown of [...spoken, ...written].filter((each) => /[a-z]{3}/i.test(each ?? ""))) {
        if (texts.some((text) => text.length > 40 && text.includes(shown.trim()))) continue;
        const rest = texts.reduce((left, text) => left.replaceAll(text, ""), shown);
        for (const word of rest.match(/[a-z]{3,}/gi) ?? [])
          if (!found.has(word)) found.set(word, `“${word}” in ${name}`);
      }
    }
  }
  return [...new Set(found.values())];
}

for (const game of RULESETS) {
  test(`${game.id} plays in another language, with no English and no spill @tour`, async ({ table }) => {
    test.slow();
    await table.start({ world: game.id, settings: tour.ownSwitches(game) });
    const gm = await table.join("Gamemaster");
    const json = pseudo(JSON.parse(readFileSync(fromRoot("dist/lang/en.json"), "utf8")));
    await gm.route("**/housebox/lang/en.json", (route) => route.fulfill({ json }));
    await gm.evaluate(() => ChatMessage.deleteDocuments([...game.messages.keys()]).then(Boolean));
    await table.reload(gm);
    await table.scriptUniform(gm, FIXED_RUN);
    await withStage(await withAlbum(gm));

    await tour.beginFight(gm);
    const buttons = [...(await tour.cast(gm, game)), ...(await tour.windows(gm, game, ""))];
    await tour.items(gm, game);
    await tour.actions(gm, game, buttons);
    const views = await viewsOf(gm);
    expect(views.length).toBeGreaterThan(30);
    expect.soft(await gm.evaluate(englishIn, views)).toEqual([]);
    const faults = await faultsIn(views, gm, `${game.id}-language`);
    expect(faults.filter((fault) => /^(too wide|squeezed)/.test(fault))).toEqual([]);
  });
}
