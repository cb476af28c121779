import type { Locator, Page } from "@playwright/test";
import * as host from "../support/host.ts";

export const button = (within: Locator | Page, name: string | RegExp) => within.getByRole("button", { name }).first();
export const tab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name }).click();
export const hitPoints = (sheet: Locator) => sheet.locator(".hb-hp input[name='system.hp.value']");
export const stat = (sheet: Locator, label: string) =>
  sheet.locator(".hb-stat", { has: sheet.page().getByText(label, { exact: true }) }).locator(".hb-stat-value");
export const verdict = (page: Page) => host.lastMessage(page).locator(".hb-verdict").first();

export async function type(input: Locator, value: string | number) {
  await input.fill(String(value));
  await input.press("Tab");
}

/** The base game alone, with Player 1 playing `hero` and a token for everyone. */
export function worldOf(hero: object, monsters: string[] = [], settings = {}) {
  const kinds = [...new Set(monsters)];
  return {
    settings: { "housebox.whitebox.rules.focus": false, "housebox.whitebox.rules.qualities": false, ...settings },
    world: {
      users: [
        { name: "Gamemaster", role: "gamemaster" },
        { name: "Player 1", character: "hero" },
      ],
      actors: [{ id: "hero", ...hero }, ...kinds.map((id) => ({ id, from: `whitebox-monsters/${id}` }))],
      scene: { name: "Field", tokens: ["hero", ...monsters] },
      combat: {},
    },
  };
}
