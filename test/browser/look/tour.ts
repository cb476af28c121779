/** Puts everything that a game can show on the screen, one view at a time. It walks the modules' own lists. */
import type { Page } from "@playwright/test";
import { modulesInPlay } from "../../../src/features/modules-in-play.ts";
import type { Ruleset } from "../../../src/engine/rule-module.ts";
import { RULESETS } from "../support/rulesets.ts";
import * as host from "../support/host.ts";
import { keep, LONG } from "./album.ts";
import { type Call, play, readSheet } from "./stage.ts";

/** The ids of the modules that the tour has been through in an earlier game. */
function seenBefore(game: Ruleset): string[] {
  return RULESETS.slice(0, RULESETS.indexOf(game)).flatMap((each) =>
    modulesInPlay(each, () => true).map(({ id }) => id),
  );
}

/** Turns on a game's switches, but for borrowed rules, some of which would take the place of its own. */
export function ownSwitches(game: Ruleset): Record<string, boolean> {
  const own = (game.options ?? []).filter(({ module }) => !seenBefore(game).includes(module.id));
  return Object.fromEntries(own.map(({ module }) => [`housebox.${game.id}.rules.${module.id}`, true]));
}

export async function turnEverythingOn(gm: Page, { id, options = [] }: Ruleset): Promise<void> {
  const keys = options.map(({ module }) => `${id}.rules.${module.id}`);
  await gm.evaluate(
    (keys) => Promise.all(keys.map((key) => game.settings.set("housebox", key, true))).then(Boolean),
    keys,
  );
}

export function closeAll(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    const ours = [...foundry.applications.instances.values()].filter((app) => app.element?.matches(".application"));
    return Promise.all(ours.map((app) => app.close({ animate: false })));
  });
}

async function readSheets(gm: Page, actors: { uuid: string; name: string }[]): Promise<Call[]> {
  const calls = [];
  for (const { uuid, name } of actors) calls.push(...(await readSheet(gm, uuid, name)));
  return calls;
}

/** The demo's heroes, its last monster, and the rest of the starting party. */
export async function cast(gm: Page, game: Ruleset): Promise<Call[]> {
  const actors = await gm.evaluate(async (party) => {
    const others = (await Promise.all(party.map((uuid) => fromUuid(uuid)))).filter((a) => !game.actors.getName(a.name));
    const shown = [...game.actors.filter(({ type }) => type === "character"), game.actors.contents.at(-1)];
    const made = await Actor.createDocuments(others.map((actor) => actor.toObject()));
    return [...shown, ...made].map(({ uuid, name }) => ({ uuid, name }));
  }, game.starter?.party ?? []);
  return readSheets(gm, actors);
}

/** A new actor of each type, and the wordiest monster in this game's compendiums. */
export async function extremes(gm: Page, game: Ruleset): Promise<Call[]> {
  const actors = await gm.evaluate(async (foe) => {
    const monsters = (await game.packs.get((await fromUuid(foe)).pack).getDocuments()).map((each) => each.toObject());
    const [wordiest] = monsters.sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
    const blanks = ["character", "monster"].map((type) => ({ name: `Blank ${type}`, type }));
    return (await Actor.createDocuments([...blanks, wordiest])).map(({ uuid, name }) => ({ uuid, name }));
  }, game.starter.foes[0]);
  return readSheets(gm, actors);
}

export function heroOf(gm: Page): Promise<string> {
  return gm.evaluate(() => game.users.getName("Player 1").character.uuid);
}

export function foeOf(gm: Page): Promise<string> {
  return gm.evaluate(
    () => game.combat.combatants.contents.findLast(({ actor }) => actor.type === "monster").actor.uuid,
  );
}

/** Gives a 90-letter name to the first hero, the foe that is aimed at, and all that they own. */
export async function lengthenNames(gm: Page): Promise<void> {
  await gm.evaluate(
    async ([name, ...uuids]) => {
      for (const actor of uuids.map((uuid) => fromUuidSync(uuid))) {
        await actor.update({ name });
        await actor.updateEmbeddedDocuments(
          "Item",
          actor.items.map(({ id }) => ({ _id: id, name })),
        );
        await game.combat.combatants.find((each) => each.actor === actor)?.token?.update({ name });
      }
    },
    [LONG, await heroOf(gm), await foeOf(gm)],
  );
}

/** For each type that the game uses, its wordiest compendium item, or else a blank one. */
export async function items(gm: Page, game: Ruleset): Promise<void> {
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
  for (const { uuid, type } of made) await readSheet(gm, uuid, `item ${type}`);
}

/** What a player sees of someone that they barely know, and of someone that they may only watch. */
export async function strangers(player: Page, gm: Page): Promise<void> {
  const uuids = await gm.evaluate(async (name) => {
    const hero = game.users.getName("Player 1").character.toObject();
    const { LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const made = await Actor.createDocuments([
      { ...hero, name, ownership: { default: LIMITED } },
      { ...hero, ownership: { default: OBSERVER } },
      { ...game.actors.find(({ type }) => type === "monster").toObject(), ownership: { default: LIMITED } },
    ]);
    return made.map(({ uuid }) => uuid);
  }, LONG);
  await player.waitForFunction((uuids) => uuids.every((uuid) => fromUuidSync(uuid)), uuids);
  await closeAll(player);
  await readSheet(player, uuids[0], "limited");
  await readSheet(player, uuids[1], "observer");
  await readSheet(player, uuids[2], "limited monster");
}

/** Keeps every window that this user may open, and the tracker. It gives back what their buttons would do. */
export async function windows(page: Page, game: Ruleset, note: string): Promise<Call[]> {
  const names = modulesInPlay(game, () => true).flatMap(({ id, windows = {} }) =>
    Object.keys(windows).map((key) => `${id}.${key}`),
  );
  await closeAll(page);
  await keep(`tracker, ${note}`, host.tracker(page));
  return page.evaluate(
    async ([note, ...names]) => {
      const actor = game.users.getName("Player 1").character?.uuid ?? "";
      const calls = [];
      for (const name of names) {
        await game.housebox.run("core.open", null, { window: name, actor });
        const element = document.querySelector(".hb-window");
        if (!element) continue;
        window.keep(`${name}, ${note}`, element);
        calls.push(...window.callsIn(element, actor));
        await foundry.applications.instances.get(element.id).close({ animate: false });
      }
      return calls;
    },
    [note, "core.settings", ...names],
  );
}

/** Begins the demo's fight, with the GM aiming at its last monster. */
export async function beginFight(gm: Page): Promise<void> {
  await host.trackerButton(gm, "Begin Combat");
  await gm.waitForFunction(() => game.combat.started);
  await gm.evaluate((who) => game.housebox.run("core.target", null, { who }), await foeOf(gm));
}

/**
 * Plays each action, with the arguments of its first button where it has one: with the highest dice, with the lowest if
 * it rolled any, and last with Shift held and long names. A module that games share is played in the first of them.
 */
export async function actions(gm: Page, game: Ruleset, buttons: Call[]): Promise<void> {
  const actor = await heroOf(gm);
  const played = ["core", ...seenBefore(game)];
  const bare = modulesInPlay(game, () => true)
    .flatMap(({ id, actions = {} }) => Object.keys(actions).map((key) => ({ action: `${id}.${key}`, actor })))
    .filter(({ action }) => !buttons.some((button) => button.action === action));
  const kindOf = ({ action, args = {} }: Call): string => `${action} ${Object.keys(args)}`;
  const calls = [...buttons, ...bare]
    .filter((call, index, all) => all.findIndex((other) => kindOf(other) === kindOf(call)) === index)
    .filter(({ action }) => !played.includes(action.split(".")[0]));
  const rolling = await play(
    gm,
    calls.map((call) => ({ ...call, dice: "high" })),
  );
  await play(
    gm,
    rolling.map((call) => ({ ...call, dice: "low" })),
  );
  await lengthenNames(gm);
  await play(
    gm,
    calls.map((call) => ({ ...call, shift: true })),
  );
}
