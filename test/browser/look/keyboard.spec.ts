import type { Locator, Page } from "@playwright/test";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

test.use({ setup: { world: "whitebox" } });

const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true }).last();

/** Presses Tab, or Shift+Tab, until a control has the focus. */
async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 250; presses++) {
    const key = await control.evaluate((wanted) => {
      if (wanted === document.activeElement) return null;
      const isAhead = document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? "Tab" : "Shift+Tab";
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function use(control: Locator, key = "Enter"): Promise<void> {
  await tabTo(control);
  await expect(control).not.toHaveCSS("outline-style", "none");
  await control.page().keyboard.press(key);
}

test("a fight is played by keyboard alone, and the focus outlasts every redraw", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const page = await table.join("Player 1");
  const mira = host.appWindow(page, "Mira");
  const ogreHp = () => gm.evaluate(() => game.combat.combatants.getName("Ogre").actor.system.hp.value);
  const full = await ogreHp();

  await table.script(gm, [6, 1, 5]);
  await use(button(host.tracker(gm), "Begin Combat"));
  await expect(button(mira, "Focus")).toHaveAttribute("aria-pressed", "true");
  await use(button(page, "Target Ogre"));

  await test.step("attack", async () => {
    await table.script(page, [16, 2]);
    await use(button(mira, "Staff"), "Space");
    await expect.poll(ogreHp).toBe(full - 2);
    await expect(button(mira, "Staff")).toBeFocused();
  });

  await test.step("spend Focus, which disables the button that spent it", async () => {
    await use(button(mira, "Aim"));
    await expect(button(mira, "Guard")).toBeDisabled();
    await expect(mira.locator(":focus-visible:not(:disabled)")).toHaveCount(1);
  });

  await test.step("cast through the card's dialog", async () => {
    await table.script(page, [4, 4, 3, 3, 2, 2, 2, 1]);
    await use(button(mira, "Eight of Clubs"));
    await use(button(page.locator(".hb-dialog"), "Cast"));
    await expect.poll(ogreHp).toBe(full - 8);
    await expect(mira.locator('.hb-played[data-card="8C"]')).toBeVisible();
    await expect(mira.locator(":focus")).toHaveCount(1);
  });

  await test.step("undo", async () => {
    await use(button(host.lastMessage(page), "Undo"));
    await expect.poll(ogreHp).toBe(full - 2);
    await expect(host.lastMessage(page).locator(".hb-change").last()).toHaveAttribute("data-state", "undone");
    await expect(host.lastMessage(page).locator(":focus-visible")).toHaveCount(1);
  });

  await use(button(host.tracker(gm), "Next Turn"));
  await expect.poll(() => gm.evaluate(() => game.combat.turn)).toBe(1);
});

test("tabs are one stop, and take the arrows, Home and End", async ({ table }) => {
  const page = await table.join("Player 1");
  const tabs = host.appWindow(page, "Mira").getByRole("tablist");
  await tabTo(tabs.getByRole("tab", { name: "Play" }));
  const steps = { ArrowRight: "Gear", Home: "Play", ArrowLeft: "Notes", End: "Notes" };
  for (const [key, name] of [...Object.entries(steps), ["ArrowRight", "Play"]]) {
    await page.keyboard.press(key);
    await expect(tabs.getByRole("tab", { selected: true })).toHaveText(name);
    await expect(tabs.getByRole("tab", { name })).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(host.appWindow(page, "Mira").getByRole("tabpanel")).toBeFocused();
});

test("nothing of ours moves for someone who asks for less motion", async ({ table }) => {
  const page = await table.join("Player 1");
  const mira = host.appWindow(page, "Mira");
  await host.target(page, "Ogre");
  await table.script(page, [2, 3, 3, 3]);
  await button(mira, /^Cast Eight of Clubs/).click();
  await expect(mira.locator(".hb-played-delayed")).toBeVisible();
  const moving = () =>
    page.locator(".housebox *").evaluateAll((all) => {
      const styles = all.flatMap((each) => [null, "::before", "::after"].map((part) => getComputedStyle(each, part)));
      return styles.filter((style) => style.animationName !== "none" || style.transitionDuration !== "0s").length;
    });
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
