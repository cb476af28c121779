import type { Locator, Page } from "@playwright/test";
import * as host from "../support/host.ts";
import { expect } from "../support/table.ts";

export const button = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

export const card = (page: Page, text: string) => page.locator(".hb-card").filter({ hasText: text }).last();

/** Mira is a card caster, Quicksilver and Water. Brand is a fighter, Sulfur and Earth. Oswin is a cleric, Salt and Air. */
export function world(changes: { mira?: object; brand?: object; oswin?: object } = {}) {
  return {
    users: [
      { name: "Gamemaster", role: "gamemaster" as const },
      { name: "Player 1", character: "mira" },
      { name: "Player 2", character: "brand" },
    ],
    actors: [
      { id: "mira", from: "whitebox-heroes/card-caster", ...changes.mira },
      { id: "brand", from: "whitebox-heroes/fighter", ...changes.brand },
      { id: "oswin", from: "whitebox-heroes/cleric", owner: "Player 2", ...changes.oswin },
      { id: "ogre", from: "whitebox-monsters/ogre" },
    ],
    scene: { name: "A cave", tokens: ["mira", "brand", "oswin", "ogre"] },
    combat: {},
  };
}

export async function openParty(gm: Page): Promise<Locator> {
  await button(await host.showTab(gm, "Actors"), "Party").click();
  await host.showTab(gm, "Chat and Combat");
  await expect(host.appWindow(gm, "Party")).toBeVisible();
  return host.appWindow(gm, "Party");
}

export async function tab(sheet: Locator, name: string): Promise<Locator> {
  await sheet.getByRole("tab", { name }).click();
  return sheet;
}

/** Prepared data of a token's actor. */
export function systemOf(page: Page, name: string) {
  return page.evaluate(
    (name) => JSON.parse(JSON.stringify({ ...canvas.scene.tokens.find((token) => token.name === name).actor.system })),
    name,
  );
}
