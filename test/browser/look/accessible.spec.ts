import { createRequire } from "node:module";
import type { Locator, Page } from "@playwright/test";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { FIXED_RUN } from "../support/dice.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import * as tour from "./tour.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

test.skip(({ generation }) => generation !== 13, "Our markup is the same on both versions.");

/** Runs in the page. Colours alone change with the theme, so the second theme is checked for contrast only. */
async function faultsIn(views: HTMLElement[]): Promise<string[]> {
  const faults: string[] = [];
  for (const fold of views.flatMap((view) => [...view.querySelectorAll("details")])) fold.open = true;
  const themed = [...document.querySelectorAll(".theme-light, .theme-dark")];
  for (const only of [{ rules: { region: { enabled: false } } }, { runOnly: ["color-contrast"] }]) {
    const { violations } = await axe.run(views, { ...only, resultTypes: ["violations"], preload: false });
    for (const { id, nodes } of violations)
      faults.push(...nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ""}`));
    for (const each of themed) for (const theme of ["theme-light", "theme-dark"]) each.classList.toggle(theme);
  }
  for (const view of views) {
    const boxes = [view, ...view.querySelectorAll(".hb-body, .hb-window-body, .hb-panel, .hb-button")];
    const spilling = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
    faults.push(...spilling.map((box) => `too wide: ${box.outerHTML.slice(0, 160)}`));
  }
  return faults;
}

/** Runs in the page: the kinds of element in a view, each with its parent's. */
function markupOf(view: HTMLElement): string[] {
  const kind = (element: Element): string => [element.localName, element.className, element.getAttributeNames()].join();
  return [...view.querySelectorAll("*")].map((element) => `${kind(element.parentElement)} > ${kind(element)}`);
}

async function withAxe(page: Page): Promise<Page> {
  // Contrast is judged on finished colours.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addScriptTag({ path: AXE });
  return page;
}

for (const game of RULESETS) {
  test(`${game.id} passes axe-core in both themes, and long names fit`, async ({ table }) => {
    test.slow();
    await table.start({ world: game.id, settings: tour.everySwitch(game) });
    const gm = await withAxe(await table.join("Gamemaster"));
    await table.scriptUniform(gm, FIXED_RUN);
    const [seen, buttons] = [new Set<string>(), new Map<string, object>()];
    const faults: string[] = [];
    const check = async (name: string, views: Locator): Promise<void> => {
      await expect(views.first(), name).toBeVisible();
      faults.push(...(await views.evaluateAll(faultsIn)).map((fault) => `${name}: ${fault}`));
    };
    // A second hero's Notes tab is the first one's over again.
    const look: tour.Look = async (name, view) => {
      const markup = await view.evaluate(markupOf);
      if (markup.every((kind) => seen.has(kind)) && !tour.LONG.startsWith(name.split(":")[0])) return;
      for (const kind of markup) seen.add(kind);
      await check(name, view);
    };

    await tour.windows(gm, game, look);
    await tour.beginFight(gm);
    await tour.sheets(gm, game, async (name, view) => {
      await tour.noteButtons(view, buttons);
      await look(name, view);
    });
    await tour.items(gm, game, look);
    await tour.windows(gm, game, check);
    await tour.strangers(await withAxe(await table.join("Player 2")), gm, look);
    await tour.actions(gm, game, buttons, look);
    await check("tracker", host.tracker(gm).locator(".housebox"));
    await check("cards", gm.locator(".chat-log .hb-card"));
    await check("sidebar", (await host.showTab(gm, "Actors")).locator(".housebox"));
    expect([...new Set(faults)]).toEqual([]);
  });
}

test("an empty world's welcome, party sheet and self-check pass axe-core", async ({ table }) => {
  const gm = await withAxe(await table.join("Gamemaster"));
  await gm.evaluate(() => game.housebox.run("core.open", null, { window: "party.sheet" }));
  await host.openSettingsMenu(gm, "Check this Foundry");
  const views = gm.locator(".housebox .window-content, .hb-card");
  await expect(views).toHaveCount(3);
  expect(await views.evaluateAll(faultsIn)).toEqual([]);
});

test("the audit notices faint text in either theme, a nameless button, and text that spills", async ({ table }) => {
  const gm = await withAxe(await table.join("Gamemaster"));
  const card = gm.locator(".hb-card");
  await card.evaluate((element) => {
    element.innerHTML = `<p style="color: #eee">Pale</p><p style="color: #222">Dark</p><button></button>
      <p style="white-space: nowrap">${"Wide ".repeat(40)}</p>`;
  });
  expect((await card.evaluateAll(faultsIn)).map((fault) => fault.split(":")[0]).sort()).toEqual([
    "button-name",
    "color-contrast",
    "color-contrast",
    "too wide",
  ]);
});
