import { MODULES } from "../support/rulesets.ts";
import { DOCUMENT_TYPES } from "../../../src/rulesets/document-types.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { GAMES, skirmish } from "./games.ts";

/** Harmless markup that any sanitiser lets through, and that breaks out of an attribute or a text area. */
const MARKUP = `" data-evil="1"></textarea><i class="evil">`;

/** The paths of a shape's plain text, less the identifiers that rules go by. */
function textPaths(shape, prefix = "system") {
  return Object.entries(shape).flatMap(([key, { kind, format, hidden, shape: inner }]) => {
    if (kind === "object") return textPaths(inner, `${prefix}.${key}`);
    return kind === "text" && !hidden && (!format || format === "long") && key !== "identifier"
      ? `${prefix}.${key}`
      : [];
  });
}

const PATHS = Object.fromEntries(
  Object.entries({ ...DOCUMENT_TYPES.Actor, ...DOCUMENT_TYPES.Item }).map(([type, shape]) => [type, textPaths(shape)]),
);

/** Runs in the page, as do the two below. It notes any place where the markup has come alive, even for a moment. */
function watch() {
  globalThis.alive = new Set();
  const tips = ["data-tooltip", "data-tooltip-html"].map((name) => `[${name}*='<i class=']`);
  const selector = [".evil", "[data-evil]", ...tips].join();
  new MutationObserver(() => {
    for (const found of document.querySelectorAll(selector))
      globalThis.alive.add(found.parentElement.outerHTML.slice(0, 400));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

async function rename([markup, paths]) {
  const hostile = (document) => ({
    _id: document.id,
    name: document.name + markup,
    ...Object.fromEntries(
      paths[document.type].flatMap((path) => (foundry.utils.getProperty(document, path) ? [] : [[path, markup]])),
    ),
  });
  for (const actor of game.actors) {
    await actor.updateEmbeddedDocuments("Item", actor.items.map(hostile));
    await actor.update({ ...hostile(actor), "system.elements.sideQuests": [{ text: markup }] });
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: markup }]);
  }
  for (const each of [...canvas.scene.tokens, ...game.users]) await each.update({ name: each.name + markup });
}

/** Opens every tab, item and window, and presses one control for each action, with Shift for its dialog. */
async function useEverything([markup, windows]) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 60));
  const answer = async () => {
    await pause();
    for (const dialog of document.querySelectorAll(".hb-dialog")) {
      for (const input of dialog.querySelectorAll("input[type=text]:not([role]), textarea")) input.value ||= markup;
      dialog.querySelector(`[data-action=${dialog.querySelector(".hb-problem") ? "cancel" : "ok"}]`).click();
    }
  };
  const tokens = canvas.tokens.placeables;
  const pressed = new Set();
  for (const { actor } of tokens) {
    tokens.find((token) => token.actor.type !== actor.type).setTarget(true);
    const { element } = await actor.sheet.render({ force: true });
    for (const { dataset } of [...element.querySelectorAll("[data-hb-tab]")]) {
      element.querySelector(`[data-hb-tab=${dataset.hbTab}]`)?.click();
      await actor.sheet.render();
      for (const control of element.querySelectorAll("[data-hb-act]")) {
        if (pressed.has(actor.type + control.dataset.hbAct)) continue;
        pressed.add(actor.type + control.dataset.hbAct);
        control.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
        await answer();
      }
    }
    for (const item of new Map(actor.items.map((each) => [each.type, each])).values()) {
      await (await item.sheet.render({ force: true })).close();
    }
    await actor.sheet.close();
  }
  const { actor } = tokens[0];
  Hooks.call("hotbarDrop", null, { type: "Item", uuid: actor.items.contents[0].uuid }, 9);
  for (const window of windows) await game.housebox.run("core.open", null, { window, actor: actor.uuid });
  const text = `Imp ${markup}: AC 7[12]; HD 1; Atk 1 bite ${markup} (1d6); Move 9; Special ${markup}`;
  void game.housebox.run("bestiary.importMonsters", null, { text });
  await game.housebox.run("core.damage", null, { formula: markup });
  await answer();
  return pressed.size;
}

const WINDOWS = MODULES.flatMap(({ id, windows = {} }) => Object.keys(windows).map((key) => `${id}.${key}`));

for (const id of GAMES) {
  test(`${id}: markup in every name and note stays text`, async ({ table }) => {
    await table.start({ world: skirmish(id, 1) });
    const gm = await table.join("Gamemaster");
    await gm.evaluate(watch);
    await gm.evaluate(rename, [MARKUP, PATHS]);
    await host.trackerButton(gm, "Begin Combat");
    await expect.poll(() => gm.evaluate(() => game.combat.flags.housebox?.progress?.round)).toBe(1);
    expect(await gm.evaluate(useEverything, [MARKUP, WINDOWS])).toBeGreaterThan(3);
    await expect(gm.locator(".hb-card", { hasText: MARKUP }).first()).toBeAttached();
    await expect.poll(() => gm.evaluate(() => game.macros.some(({ name }) => name.includes("evil")))).toBe(true);
    expect(await gm.evaluate(() => [...globalThis.alive])).toEqual([]);

    await gm.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), MARKUP);
    expect(await gm.evaluate(() => globalThis.alive.size), "markup that is let in on purpose").toBe(1);
  });
}
