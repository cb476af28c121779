/** Puts everything that a game can show on the screen, one view at a time. It walks the modules' own lists. */
import { expect, type Locator, type Page } from "@playwright/test";
import { modulesInPlay } from "../../../src/rules/game.ts";
import type { Ruleset } from "../../../src/rules/module.ts";
import * as host from "../support/host.ts";

export type Look = (name: string, view: Locator) => Promise<void>;

export const LONG = "Aldegunde Hildebrandine Featherstonehaugh-Cholmondeley, Warden of the Nine Drowned Marches";

/** Every switch of a game, turned on. */
export function everySwitch({ id, options = [] }: Ruleset): Record<string, boolean> {
  return Object.fromEntries(options.map(({ module }) => [`housebox.${id}.rules.${module.id}`, true]));
}

const contentOf = (page: Page, id: string): Locator => page.locator(`[id="${id}"] .window-content`);

function closeAll(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    const ours = [...foundry.applications.instances.values()].filter((app) => app.element?.matches(".application"));
    return Promise.all(ours.map((app) => app.close({ animate: false })));
  });
}

async function lookAtSheet(page: Page, uuid: string, name: string, look: Look): Promise<void> {
  const id = await page.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id, uuid);
  const sheet = contentOf(page, id);
  const tabs = await sheet.getByRole("tab").all();
  if (tabs.length === 0) await look(name, sheet);
  for (const tab of tabs) {
    await tab.dispatchEvent("click");
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await look(`${name}: ${await tab.innerText()}`, sheet);
  }
  await closeAll(page);
}

/** The demo's heroes, its last monster, the rest of the starting party, and a blank of each type. */
export async function sheets(gm: Page, game: Ruleset, look: Look): Promise<void> {
  const actors = await gm.evaluate(
    async ({ party, long }) => {
      const hero = game.users.getName("Player 1").character.toObject();
      const worded = { ...hero, name: long, items: hero.items.map((item) => ({ ...item, name: long })) };
      const others = (await Promise.all(party.map((uuid) => fromUuid(uuid)))).filter(
        (a) => !game.actors.getName(a.name),
      );
      const shown = [...game.actors.filter(({ type }) => type === "character"), game.actors.contents.at(-1)];
      const made = await Actor.createDocuments([
        ...others.map((actor) => actor.toObject()),
        worded,
        { name: "Blank character", type: "character" },
        { name: "Blank monster", type: "monster" },
      ]);
      return [...shown, ...made].map(({ uuid, name }) => ({ uuid, name }));
    },
    { party: game.starter?.party ?? [], long: LONG },
  );
  for (const { uuid, name } of actors) await lookAtSheet(gm, uuid, name.slice(0, 16), look);
}

/** For each type that the game uses, its wordiest compendium item, or else a blank one. */
export async function items(gm: Page, game: Ruleset, look: Look): Promise<void> {
  const modules = modulesInPlay(game, () => true);
  const types = [...new Set(modules.flatMap((each) => [...Object.keys(each.items ?? {}), ...(each.itemTypes ?? [])]))];
  const made = await gm.evaluate(
    async ({ types, id, long }) => {
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat().map((item) => item.toObject());
      const size = (item) => JSON.stringify(item).length;
      const ours = all.filter(({ system }) => !system.games.length || system.games.includes(id));
      ours.sort((a, b) => size(b) - size(a));
      const data = types.map((type) => ours.find((item) => item.type === type) ?? { type, name: long });
      return (await Item.createDocuments(data)).map(({ uuid, type }) => ({ uuid, type }));
    },
    { types, id: game.id, long: LONG },
  );
  for (const { uuid, type } of made) await lookAtSheet(gm, uuid, `item ${type}`, look);
}

/** What a player sees of someone that they barely know, and of someone that they may only watch. */
export async function strangers(player: Page, gm: Page, look: Look): Promise<void> {
  const uuids = await gm.evaluate(async (name) => {
    const hero = game.users.getName("Player 1").character.toObject();
    const { LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const made = await Actor.createDocuments([
      { ...hero, name, ownership: { default: LIMITED } },
      { ...hero, ownership: { default: OBSERVER } },
    ]);
    return made.map(({ uuid }) => uuid);
  }, LONG);
  await player.waitForFunction((uuids) => uuids.every((uuid) => fromUuidSync(uuid)), uuids);
  await closeAll(player);
  await lookAtSheet(player, uuids[0], "limited", look);
  await lookAtSheet(player, uuids[1], "observer", look);
}

export async function windows(gm: Page, game: Ruleset, look: Look): Promise<void> {
  const names = modulesInPlay(game, () => true).flatMap(({ id, windows = {} }) =>
    Object.keys(windows).map((key) => `${id}.${key}`),
  );
  for (const window of ["core.settings", ...names]) {
    await gm.evaluate((window) => {
      const actor = game.users.getName("Player 1").character?.uuid ?? "";
      return game.housebox.run("core.open", null, { window, actor });
    }, window);
    await look(`window ${window}`, host.windows(gm).last().locator(".window-content"));
    await closeAll(gm);
  }
}

/** Starts an action, or answers its dialog, and waits until it has finished or asked something. */
function carryOn(gm: Page, call?: { action: string; args: object; actor: string }): Promise<string | undefined> {
  return gm.evaluate(async (call) => {
    let hook;
    const asked = new Promise((resolve) => (hook = Hooks.on("renderDialogV2", (dialog) => resolve(dialog.id))));
    if (call) globalThis.touring = game.housebox.run(call.action, call.actor, call.args);
    else document.querySelector(".hb-dialog [data-action=ok]").click();
    const id = await Promise.race([asked, globalThis.touring.then(() => undefined)]);
    Hooks.off("renderDialogV2", hook);
    return id;
  }, call);
}

/** Runs each action once, with the arguments of its button where a sheet has one. Most post a card, and some ask. */
export async function actions(gm: Page, game: Ruleset, buttons: Map<string, object>, look: Look): Promise<void> {
  const names = modulesInPlay(game, () => true).flatMap(({ id, actions = {} }) =>
    Object.keys(actions).map((key) => `${id}.${key}`),
  );
  const actor = await gm.evaluate(() => game.users.getName("Player 1").character.uuid);
  for (const action of [...new Set([...buttons.keys(), ...names])].filter((name) => !name.startsWith("core."))) {
    let dialog = await carryOn(gm, { action, args: {}, actor, ...buttons.get(action) });
    // A dialog whose defaults will not do comes back for ever, with its complaint.
    for (let step = 1; dialog && step <= 2; step++) {
      await look(`dialog ${action} ${step}`, contentOf(gm, dialog));
      dialog = await carryOn(gm);
    }
    await closeAll(gm);
  }
}

/** Notes the first button for each action in a sheet, for `actions` to run. */
export async function noteButtons(view: Locator, buttons: Map<string, object>): Promise<void> {
  const found = await view.evaluate((content) => {
    const actor = foundry.applications.instances.get(content.closest(".application").id).actor?.uuid;
    return [...content.querySelectorAll("[data-hb-act]:not(:disabled)")].map(({ dataset }) => ({
      action: dataset.hbAct,
      actor: dataset.as ?? actor,
      args: JSON.parse(dataset.args ?? "{}"),
    }));
  });
  for (const { action, ...call } of found) if (!buttons.has(action)) buttons.set(action, call);
}

/** Begins the demo's fight, with the GM aiming at its last monster. */
export async function beginFight(gm: Page): Promise<void> {
  await host.trackerButton(gm, "Begin Combat");
  await gm.waitForFunction(() => game.combat.started);
  await gm.evaluate(() => {
    const foe = game.combat.combatants.contents.findLast(({ actor }) => actor.type === "monster");
    return game.housebox.run("core.target", null, { who: foe.actor.uuid });
  });
}
