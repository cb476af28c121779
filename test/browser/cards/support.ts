import type { Locator, Page } from "@playwright/test";
import * as host from "../support/host.ts";
import type { Table } from "../support/table.ts";

/** Mira casts at 2d6 + 1. Only card magic is on, so every scripted die is one of its own. */
export function startWith(table: Table, cards: object, settings = {}, system = {}) {
  const hero = { hp: { value: 10, max: 30 } };
  const foe = { hp: { value: 40, max: 40 } };
  const off = ["focus", "qualities", "tempo", "elements"].map((id) => [`housebox.whitebox.rules.${id}`, false]);
  return table.start({
    world: {
      title: "Cards",
      users: [
        { name: "Gamemaster", role: "gamemaster" },
        { name: "Player 1", character: "mira" },
        { name: "Player 2", character: "brand" },
      ],
      actors: [
        {
          id: "mira",
          name: "Mira",
          type: "character",
          icon: "wizard-face",
          system: { ...hero, ...system, cards: { caster: true, ...cards } },
        },
        { id: "brand", name: "Brand", type: "character", icon: "swordman", system: hero },
        { id: "ogre", name: "Ogre", type: "monster", icon: "ogre", system: foe },
        { id: "ghoul", name: "Ghoul", type: "monster", icon: "ogre", system: { ...foe, kinds: ["undead"] } },
      ],
      scene: { name: "Crypt", tokens: ["mira", "brand", "ogre", "ghoul"] },
      combat: {},
    },
    settings: { ...Object.fromEntries(off), ...settings },
  });
}

export const felt = (page: Page): Locator => host.appWindow(page, "Mira").locator(".hb-felt");
export const held = (page: Page, code: string): Locator => felt(page).locator(`.hb-held[data-card="${code}"]`);
export const played = (page: Page, code: string): Locator => felt(page).locator(`.hb-played[data-card="${code}"]`);
export const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  within.getByRole("button", { name }).last().click();
export const chat = (page: Page): Locator => page.locator(".chat-log");

export function hpOf(page: Page, name: string): Promise<{ value: number; temp: number }> {
  return page.evaluate((wanted) => {
    const { value, temp } = canvas.scene.tokens.find((token) => token.name === wanted).actor.system.hp;
    return { value, temp };
  }, name);
}

/** A check of 12, and a range roll of 6. */
export const SURE = [6, 6, 3, 3];
export const [SAVES, FAILS] = [20, 1];
