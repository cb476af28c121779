/** Text can be read in light, in dark, and in dark windows beside a light chat log. */
import axe from "axe-core";
import { RULESETS } from "../support/rulesets.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { GAMES } from "./games.ts";
import * as s from "./support.ts";

const OURS = ".housebox.application .window-content, .hb-card, .hb-tools, .hb-badges";

/** Every piece of text under `selector` that falls short of 4.5:1, in either theme. */
function faintText(page, selector) {
  return page.evaluate(async (selector) => {
    const faint = [];
    const log = document.querySelector(".chat-log");
    const isChat = selector.includes(".hb-card");
    for (const [windows, chat] of [["dark", "dark"], ...(isChat ? [["dark", "light"]] : []), ["light", "light"]]) {
      for (const theme of ["dark", "light"]) {
        document.body.classList.toggle(`theme-${theme}`, theme === windows);
        log.classList.toggle(`theme-${theme}`, theme === chat);
      }
      for (const animation of document.getAnimations()) animation.cancel();
      const { violations, passes } = await axe.run(selector, { runOnly: "color-contrast" });
      if (passes.length === 0) faint.push(`Nothing was measured in ${selector}`);
      for (const { html, any } of violations.flatMap(({ nodes }) => nodes)) {
        faint.push(`${windows}/${chat} ${any[0].data.contrastRatio}: ${html.slice(0, 140)}`);
      }
    }
    return faint;
  }, selector);
}

for (const { id, hero, foe, hit, miss = [2, 2], rolls, attack = {} } of GAMES) {
  test(`the sheets, windows and cards of ${id} can be read in every theme`, async ({ table }) => {
    await table.start({ world: id });
    const gm = await table.join("Gamemaster");
    await gm.evaluate(axe.source);
    // Text that is scrolled out of sight is not measured, so everything is given room.
    await gm.setViewportSize({ width: 1366, height: 3000 });
    async function expectReadable(what, selector = ".housebox.application .window-content") {
      expect.soft(await faintText(gm, selector), what).toEqual([]);
    }

    await host.trackerButton(gm, "Begin Combat");
    await s.roundHasBegun(gm, 1);
    await s.target(gm, foe);
    await table.script(gm, [6, 6]);
    for (const [action, args] of rolls.toSorted(([, args]) => (args?.card ? -1 : 1)))
      await s.run(gm, action, hero, args);
    const verdicts = [];
    for (const dice of [miss, hit]) {
      await table.script(gm, dice);
      const card = s.cardOf(gm, await s.run(gm, `${id}.attack`, hero, attack));
      verdicts.push(await card.locator(".hb-verdict").first().innerText());
    }
    expect(new Set(verdicts).size, "a hit and a miss differ in words, and not in colour alone").toBe(2);
    await expectReadable("chat and tracker", OURS);

    for (const name of [hero, foe]) {
      const sheet = await host.openSheet(gm, name);
      await gm.evaluate((name) => void game.actors.getName(name).sheet.setPosition({ top: 0, height: 2400 }), name);
      for (const tab of await sheet.getByRole("tab").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-selected", "true");
        await expectReadable(`${name}, ${await tab.innerText()}`);
      }
      await host.closeWindows(gm);
    }

    const sheet = await host.openSheet(gm, hero);
    await s.tab(sheet, "Play");
    await s.attackButton(sheet, id).click({ modifiers: ["Shift"] });
    await expect(gm.locator(".hb-dialog")).toBeVisible();
    await expectReadable("a dialog", ".hb-dialog .window-content");
    await host.closeWindows(gm);

    await gm.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .items.find(({ type }) => type === "weapon")
          .sheet.render({ force: true })
          .then(Boolean),
      hero,
    );
    await expectReadable("a weapon");
    await host.closeWindows(gm);

    const { parts = [], options = [], ...own } = RULESETS.find((each) => each.id === id);
    const modules = [own, ...parts, ...options.flatMap(({ module, on }) => (on ? module : []))];
    const windows = modules.flatMap(({ id, windows = {} }) => Object.keys(windows).map((key) => `${id}.${key}`));
    for (const window of ["core.settings", ...windows]) {
      await s.run(gm, "core.open", null, { window, actor: await s.uuidOf(gm, hero) });
      await expectReadable(window);
      await host.closeWindows(gm);
    }
  });
}

test("every suit is told by its pip and its name, and not by its colour alone", async ({ table }) => {
  const play = [..."HDCS"].map((suit, index) => ({
    code: `9${suit}`,
    suit,
    state: ["upright", "tapped", "delayed"][index % 3],
  }));
  await s.startWith(table, [s.caster({ hand: ["AH", "JD", "QC", "KS"], play })]);
  const player = await table.join("Player 1");
  const sheet = host.appWindow(player, "Mira");
  await expect(sheet.locator(".hb-played-title")).toHaveText([
    /9♥\s*Upright/,
    /9♦\s*Tapped/,
    /9♣\s*Delayed/,
    /9♠\s*Upright/,
  ]);
  for (const name of ["Ace of Hearts", "Jack of Diamonds", "Queen of Clubs", "King of Spades"]) {
    await expect(s.button(sheet, name)).toBeVisible();
  }
  await player.evaluate(axe.source);
  expect(await faintText(player, ".hb-felt")).toEqual([]);
});
