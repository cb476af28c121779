import type { Locator, Page } from "@playwright/test";
import * as host from "./host.ts";
import { expect } from "./table.ts";

export async function openLine(page: Page): Promise<Locator> {
  await host.closeWindows(page);
  await host.trackerButton(page, "Initiative Line");
  return host.appWindow(page, "Initiative Line");
}

export const place = (line: Locator, name: string) => line.getByRole("listitem", { name, exact: true });
export const token = (line: Locator, name: string) => line.getByRole("img", { name: new RegExp(`^${name}’s token`) });
export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name });
export const active = (line: Locator, name: string) => button(place(line, name), /chip, Active/);
export const health = (line: Locator, name: string) => place(line, name).locator(".hb-board-health");
export const card = (page: Page) => page.locator(".chat-log .hb-card:visible").last();

export function pick(line: Locator, name: string): Promise<void> {
  return place(line, name).getByRole("button", { name, exact: true }).click();
}

/** Ends turns until it is this creature's, and its chips have turned. */
export async function turnTo(line: Locator, ...names: string[]): Promise<void> {
  for (const name of names) {
    await button(line, /End turn|Begin the fight/).click();
    await expect(line.getByRole("status")).toHaveText(`${name}’s turn`);
    await expect(button(place(line, name), "5 ft chip, Active")).toHaveCount(1);
  }
}
