/** The manual's pictures. Every die is scripted, so they change only when the product does. */
import { mkdirSync, writeFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import UPNG from "upng-js";
import { fromRoot } from "../../tools/paths.ts";
import { FIXED_RUN } from "../browser/support/dice.ts";
import * as host from "../browser/support/host.ts";
import * as map from "../browser/support/map.ts";
import { expect, type Table, test } from "../browser/support/table.ts";

const PALETTE = 256;

async function save(subject: Page | Locator, name: string): Promise<void> {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 767);
  await page.evaluate(async () => {
    (document.activeElement as HTMLElement).blur();
    const shown = [...document.images].filter((image) => image.loading !== "lazy");
    await Promise.allSettled([document.fonts.ready, ...shown.map((image) => image.decode())]);
    for (const body of document.querySelectorAll(".hb-body, .hb-window-body")) body.scrollTop = 0;
    document.querySelector(".chat-log > :last-child")?.scrollIntoView({ block: "end" });
  });
  const style = "time, #notifications, #tooltip { visibility: hidden !important }";
  const image = UPNG.decode(await subject.screenshot({ animations: "disabled", style }));
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, PALETTE);
  mkdirSync(fromRoot("docs/images"), { recursive: true });
  writeFileSync(fromRoot("docs/images", `${name}.png`), Buffer.from(small));
}

/** The GM and Player 1, with a fixed run of numbers behind any die that a scene does not name. */
async function sit(table: Table, world: string): Promise<[Page, Page]> {
  await table.start({ world, withMap: world === "whitebox" });
  const pages: [Page, Page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  for (const page of pages) await table.scriptUniform(page, FIXED_RUN);
  return pages;
}

const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  within.getByRole("button", { name, exact: true }).last().click();
const verdict = (page: Page): Locator => host.lastMessage(page).locator(".hb-verdict");

async function settled(page: Page): Promise<void> {
  await expect(page.locator('.hb-change[data-state="pending"]')).toHaveCount(0);
}

test("whitebox", async ({ table }) => {
  const [gm, page] = await sit(table, "whitebox");
  const mira = host.appWindow(page, "Mira");
  const stateOf = (card: string): Locator => mira.locator(`.hb-played[data-card="${card}"] .hb-played-state`);
  const cast = async (card: string, dice: number[], state: string): Promise<void> => {
    await table.script(page, dice);
    await mira.locator(`[data-card="${card}"] .hb-cast`).click();
    await expect(stateOf(card)).toHaveText(state);
  };
  await gm.evaluate(async () => {
    for (const card of ["KH", "9S"]) await game.housebox.whitebox.dealCard(game.actors.getName("Mira"), card);
  });
  await table.script(gm, [6, 1, 5]);
  await host.trackerButton(gm, "Begin Combat");
  await expect(mira.getByRole("button", { name: "Focus", exact: true })).toHaveAttribute("aria-pressed", "true");
  await cast("3D", [4, 3, 3, 3, 4], "Upright");
  await press(page, "Paint the barrier");
  await page.locator(".hb-picker").waitFor();
  for (const column of [1, 2, 3, 4]) await map.clickCell(page, [column, 7]);
  await press(page.locator(".hb-picker"), "Done");
  await expect(host.lastMessage(page)).toContainText("raises the barrier");
  await table.script(gm, [5, 6, 1]);
  await host.trackerButton(gm, "Next Round");
  await expect(stateOf("3D")).toHaveText("Tapped");
  await expect(host.lastMessage(page)).toContainText("Round 2");
  await host.target(page, "Ogre");
  await cast("QC", [4, 4, 3, 4], "Delayed");
  await cast("8C", [5, 3, 4, 3, 4, 2, 3, 6], "Upright");
  await settled(page);
  await save(page, "whitebox");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveClass(/theme-dark/);
  await save(page, "whitebox-dark");
});

test("party", async ({ table }) => {
  const [gm] = await sit(table, "whitebox");
  await gm.evaluate(() => game.housebox.run("core.open", null, { window: "party.sheet" }));
  const party = host.windows(gm);
  await party.getByLabel("The quest's name").fill("The goblins' barrow");
  for (const name of ["Start Quest", "Milestone", "Next turn", "Milestone", "Next turn"]) {
    const posted = await host.messages(gm).count();
    await press(party, name);
    await expect(host.messages(gm)).not.toHaveCount(posted);
    await settled(gm);
  }
  await expect(party.locator(".hb-passed")).toHaveCount(4);
  await save(party, "party");
});

test("rule-editor", async ({ table }) => {
  const [gm] = await sit(table, "whitebox");
  await gm.evaluate(() => game.housebox.run("core.open", null, { window: "ownRules.list" }));
  await gm.getByText(/Published rules to add/).click();
  await press(gm, "Add: Shields shall be splintered");
  await press(gm, "Edit: Shields shall be splintered");
  await gm.locator('[data-entry="powers.0"]').click();
  await expect(gm.locator(".hb-editor-head")).toBeVisible();
  await save(host.windows(gm).last(), "rule-editor");
});

test("initiative-line", async ({ table }) => {
  const [gm] = await sit(table, "kim");
  await host.trackerButton(gm, "Initiative Line");
  const line = host.appWindow(gm, "Initiative Line");
  const place = (name: string): Locator => line.getByRole("listitem", { name, exact: true });
  const moves = { Pip: "Orc captain", "Orc captain": "Pip", Brunna: "Orc captain", "Orc raider": "Sael" };
  for (const [name, foe] of Object.entries(moves)) {
    await press(line, /End turn|Begin the fight/);
    await expect(place(name).getByRole("button", { name: "5 ft chip, Active" })).toBeVisible();
    await press(place(foe), foe);
    if (name === "Orc captain") continue;
    await press(line, new RegExp(`^Engage ${foe}`));
    await expect(place(foe).getByRole("img", { name: `${name}’s token` })).toBeVisible();
  }
  await save(line, "initiative-line");
});

test("blackbox", async ({ table }) => {
  const [gm, page] = await sit(table, "blackbox");
  const sable = host.appWindow(page, "Sable");
  await table.script(gm, [15, 4]);
  await host.trackerButton(gm, "Begin Combat");
  await expect(host.lastMessage(page)).toContainText("First to act");
  await press(sable, "Thug");
  await table.script(page, [8, 12]);
  await press(sable.locator(".hb-bb-exchange"), "Sword");
  await expect(verdict(page)).toHaveText("Hit");
  await expect(host.lastMessage(page)).toContainText("takes 1 Bonk");
  await settled(page);
  await save(page, "blackbox");
});

test("lighthack", async ({ table }) => {
  const [gm, page] = await sit(table, "lighthack");
  const hild = host.appWindow(page, "Hild");
  await host.trackerButton(gm, "Begin Combat");
  await host.trackerButton(gm, "4 Party acts");
  await expect(host.tracker(page).locator(".hb-acting")).toHaveCount(2);
  await press(hild, "Cutpurse");
  await table.script(page, [15, 2]);
  await press(hild, /^Battle axe/);
  await expect(verdict(page)).toContainText("Strong hit");
  await settled(page);
  await save(page, "lighthack");
});

test("adnd2e", async ({ table }) => {
  const [gm, page] = await sit(table, "adnd2e");
  await table.script(gm, Array(8).fill(5));
  await host.trackerButton(gm, "Begin Combat");
  await expect(host.lastMessage(page)).toContainText("Gerolt, Long sword");
  await host.target(page, "Ogre");
  await table.script(page, [18, 10, 4, 2, 3, 8, 2]);
  await press(host.appWindow(page, "Gerolt"), "Long sword");
  await expect(verdict(page)).toContainText("Critical hit");
  await settled(page);
  await save(page, "adnd2e");
});
