/** What a table does most often must take the fewest clicks. Targeting, and opening the window, are not counted. */
import type { Locator, Page } from "@playwright/test";
import { FIXED_RUN } from "../support/dice.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { beginFight } from "./tour.ts";

test.skip(({ generation }) => generation !== 13, "Our controls are the same on both versions.");

/** One click puts a card in the log and leaves no question open. */
async function oneClick(view: Locator, name: string | RegExp): Promise<void> {
  const page = view.page();
  const posted = (): Promise<number> => page.evaluate(() => game.messages.size);
  const before = await posted();
  await view.getByRole("button", { name, exact: true }).last().click();
  await expect.poll(posted, String(name)).toBeGreaterThan(before);
  await expect(page.locator(".hb-dialog")).toHaveCount(0);
}

async function party(gm: Page): Promise<Locator> {
  await host.closeWindows(gm);
  await gm.evaluate(() => game.housebox.run("core.open", null, { window: "party.sheet" }));
  return host.windows(gm);
}

test("White Box: the fight and the party's affairs", async ({ table }) => {
  await table.start({ world: "whitebox" });
  const gm = await table.join("Gamemaster");
  await table.scriptUniform(gm, FIXED_RUN);
  await beginFight(gm);
  const brand = await host.openSheet(gm, "Brand");
  await oneClick(brand, /^Vicious Strike/);
  await table.script(gm, [2]);
  await oneClick(brand, "Long sword");
  await oneClick(host.lastMessage(gm), "Reroll");
  await oneClick(brand, /^Save/);
  await host.closeWindows(gm);
  await table.script(gm, [6, 6]);
  await oneClick(await host.openSheet(gm, "Mira"), /^Cast Eight of Clubs/);
  await oneClick(host.lastMessage(gm), "Undo");
  await host.selectToken(gm, "Goblin");
  await oneClick(host.tracker(gm), "Save");
  const sheet = await party(gm);
  for (const name of ["Start Quest", "Milestone", "Next turn", "Rest", "End Quest"]) await oneClick(sheet, name);
});

test("the light hack: a random character and a dungeon turn", async ({ table }) => {
  await table.start({ world: "lighthack" });
  const gm = await table.join("Gamemaster");
  await oneClick(await host.createDocument(gm, "Actor", "Newcomer", "character"), "Take 5 HP");
  await oneClick(await party(gm), "Next turn");
});

test("second edition: initiative and arm wrestling", async ({ table }) => {
  await table.start({ world: "adnd2e" });
  const gm = await table.join("Gamemaster");
  await oneClick(host.tracker(gm), "Begin Combat");
  await host.target(gm, "Hedda");
  await oneClick(await host.openSheet(gm, "Gerolt"), "Arm wrestling");
});
