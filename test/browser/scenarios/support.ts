import type { Locator, Page } from "@playwright/test";
import * as host from "../support/host.ts";
import { expect, type Table } from "../support/table.ts";

export const BRAND = { id: "brand", from: "whitebox-heroes/fighter" };

/** A card caster with no bonuses but the +1 of her level. */
export function caster(cards = {}, system = {}) {
  const own = { hp: { value: 10, max: 30 }, ...system, cards: { caster: true, ...cards } };
  return { id: "mira", name: "Mira", type: "character", icon: "wizard-face", system: own };
}

export function monster(name: string, value = 10, { max = value, ...bestiary } = {}, more = {}) {
  const system = { hp: { value, max }, bestiary };
  return { id: name.toLowerCase(), name, type: "monster", icon: "ogre", system, ...more };
}

/**
 * White Box with card magic and no other rule that rolls by itself. Players 1 and 2 play the first two characters,
 * and unless `world` says otherwise everyone has a token and a place in a fight that has not begun.
 */
export function startWith(table: Table, actors, { users = [], settings = {}, tokens = undefined, ...world } = {}) {
  const [first, second] = actors.filter(({ type, from }) => type === "character" || from?.includes("heroes"));
  const off = ["focus", "qualities", "tempo", "elements"].map((id) => [`housebox.whitebox.rules.${id}`, false]);
  return table.start({
    settings: { ...Object.fromEntries(off), ...settings },
    world: {
      users: [
        { name: "Gamemaster", role: "gamemaster" },
        { name: "Player 1", character: first?.id },
        { name: "Player 2", character: second?.id },
        ...users,
      ],
      actors,
      scene: { name: "Field", tokens: tokens ?? actors.map(({ id }) => id) },
      combat: {},
      ...world,
    },
  });
}

export const joinAll = (table: Table, ...names: string[]) => Promise.all(names.map((name) => table.join(name)));
export const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).last();
export const tab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name }).click();
export const cardsWith = (page: Page, hasText: string | RegExp) => host.messages(page).filter({ hasText });
export const verdict = (page: Page) => host.lastMessage(page).locator(".hb-verdict").first();
export const held = (page: Page, code: string) => page.locator(`.hb-held[data-card="${code}"]`);

/** A card that stays itself when others follow it. */
export const cardOf = (page: Page, id: string) => page.locator(`.chat-log > [data-message-id="${id}"]`);

export async function type(input: Locator, value: string | number) {
  await input.fill(String(value));
  await input.press("Tab");
}

/** The UUID of a token's actor in any scene, or else of the world actor with this name. */
export function uuidOf(page: Page, name: string, nth = 0): Promise<string> {
  return page.evaluate(
    ([name, nth]) => {
      const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter((token) => token.name === name));
      return (tokens[nth]?.actor ?? game.actors.getName(name)).uuid;
    },
    [name, nth],
  );
}

/** A prepared value of that actor, by its path under `system`. */
export async function valueOf(page: Page, name: string, path: string, nth = 0) {
  const uuid = await uuidOf(page, name, nth);
  return page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid).system, path), [uuid, path]);
}

export const expectValue = (page: Page, name: string, path: string, nth = 0) =>
  expect.poll(() => valueOf(page, name, path, nth), `${name}'s ${path}`);
export const expectHp = (page: Page, name: string, nth = 0) => expectValue(page, name, "hp.value", nth);

export async function edit(page: Page, name: string, data: object, nth = 0) {
  const uuid = await uuidOf(page, name, nth);
  await page.evaluate(([uuid, data]) => fromUuidSync(uuid).update(data).then(Boolean), [uuid, data]);
}

/** Runs an action as a macro would, with names for UUIDs. It gives the card's id once its changes are made. */
export async function run(page: Page, action: string, name: string | null, { targets, ...args } = {} as never) {
  const actor = name && (await uuidOf(page, name));
  const aimed = targets && { targets: await Promise.all(targets.map((each) => uuidOf(page, ...[each].flat()))) };
  return page.evaluate(
    async (call) => (await game.housebox.run(...call))?.id ?? null,
    [action, actor, { ...args, ...aimed }],
  );
}

/** Waits until upkeep has run for the round, and for the turn of whoever is named. */
export async function upkeepHasRun(page: Page, round: number, name?: string) {
  await page.waitForFunction(
    ([round, name]) => {
      if (!game.combat) return false;
      const progress = game.combat.flags.housebox?.progress;
      const due = name ? game.combat.turns.findLast((each) => each.name === name) : game.combat.combatant;
      return game.combat.round === round && progress?.round === round && progress.started.includes(due.id);
    },
    [round, name],
  );
}

export const expectTurn = (page: Page) =>
  expect.poll(() => page.evaluate(() => `${game.combat.round} ${game.combat.combatant?.name}`));

/** Clicks a tracker button, and waits for the turn that it should bring, such as "2 Orc". */
export async function step(page: Page, label: string, turn: string) {
  await host.trackerButton(page, label);
  await expectTurn(page).toBe(turn);
}

/** Holds every write to an actor or token until the function that this gives is called. */
export function holdActorWrites(table: Table): () => void {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  table.server.delayWrites(({ type }) => (type === "ChatMessage" ? 0 : promise));
  return release;
}

export async function roundHasBegun(page: Page, round: number) {
  await page.waitForFunction(
    (round) => game.combat.round === round && game.combat.flags.housebox?.progress?.round === round,
    round,
  );
}

/** Targets one creature: by its token or, where there is no scene, by its row in the tracker. */
export async function target(page: Page, name: string) {
  if (await page.evaluate(() => canvas.ready)) return host.target(page, name);
  const toggle = button(host.tracker(page), `Target ${name}`);
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
}

/** A fight of the world's monsters, without their tokens. */
export async function enterFight(gm: Page) {
  await gm.evaluate(async () => {
    const combatants = game.actors.filter(({ type }) => type === "monster").map(({ id }) => ({ actorId: id }));
    await Combat.create({ active: true, combatants });
  });
}

/** The first weapon on a sheet. */
export const attackButton = (sheet: Locator, game: string) =>
  sheet.locator(`.hb-roll[data-hb-act^="${game}."][data-hb-act$="ttack"]`).first();

/** Wherever a page's markup, attributes included, holds these words. */
export async function mentions(page: Page, words: RegExp) {
  return (await page.content()).match(new RegExp(`.{0,80}(?:${words.source}).{0,40}`, "g")) ?? [];
}
