/** Counts the clicks that a task takes. Targeting, typing, and opening the window in which it is done are free. */
import type { Locator, Page } from "@playwright/test";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true }).last();

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> => button(within, name).click();

/** The newest card that says this. */
export const card = (page: Page, text: string | RegExp): Locator =>
  host.messages(page).filter({ hasText: text, visible: true }).last();

export const systemOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const actor = game.combat?.combatants.getName(name)?.actor ?? game.actors.getName(name);
    return JSON.parse(JSON.stringify({ ...actor.system }));
  }, name);

/** A drag is one press of the pointer. A drop-down is two, though the test chooses from it without any. */
function clicksOn(page: Page): Promise<number> {
  return page.evaluate(() => {
    if (globalThis.clicks === undefined) {
      globalThis.clicks = 0;
      addEventListener("pointerdown", () => globalThis.clicks++, true);
      addEventListener("change", ({ target }) => target.matches("select") && (globalThis.clicks += 2), true);
    }
    return globalThis.clicks;
  });
}

/** Does a task, which checks its own result. It must keep to its clicks and leave no question open. CLICKS=1 prints them. */
export function within(most: number, page: Page, task: string, steps: () => Promise<unknown>): Promise<void> {
  return test.step(task, async () => {
    const before = await clicksOn(page);
    await steps();
    const clicks = (await clicksOn(page)) - before;
    if (process.env.CLICKS) console.log(`${clicks} of ${most}: ${task}`);
    expect.soft(clicks, `clicks to ${task}`).toBeLessThanOrEqual(most);
    await expect(page.locator(".application.dialog")).toHaveCount(0);
  });
}
