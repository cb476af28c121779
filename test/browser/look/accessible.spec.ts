import type { Page } from "@playwright/test";
import { RULESETS } from "../support/rulesets.ts";
import { button } from "../scenarios/support.ts";
import { FIXED_RUN } from "../support/dice.ts";
import * as host from "../support/host.ts";
import { expect, type Table, test } from "../support/table.ts";
import { keep, viewsOf, withAlbum } from "./album.ts";
import { CAMPAIGNS } from "./campaign.ts";
import * as scenes from "./scenes.ts";
import { readLog, readSheet, withStage } from "./stage.ts";
import * as tour from "./tour.ts";
import { faultsIn } from "./wall.ts";

async function seat(table: Table, user: string): Promise<Page> {
  const page = await table.join(user);
  await table.scriptUniform(page, FIXED_RUN);
  return withStage(await withAlbum(page));
}

for (const game of RULESETS) {
  test(`the sheets and windows of ${game.id} pass axe-core in both themes, and long names fit`, async ({ table }) => {
    test.slow();
    await table.start({ world: game.id, settings: tour.ownSwitches(game) });
    const gm = await seat(table, "Gamemaster");
    await tour.windows(gm, game, "before the fight");
    await tour.beginFight(gm);
    await tour.cast(gm, game);
    await tour.extremes(gm, game);
    await tour.items(gm, game);
    await tour.windows(gm, game, "in the fight");
    await keep("sidebar", (await host.showTab(gm, "Actors")).locator(".housebox"));
    await host.showTab(gm, "Chat and Combat");

    const player = await seat(table, "Player 2");
    await readSheet(player, await player.evaluate(() => game.user.character.uuid), "a player's own");
    await tour.strangers(player, gm);
    await tour.windows(player, game, "for a player");
    if (game.initiative.phases) await scenes.partyPhase(gm, player);

    await tour.lengthenNames(gm);
    await readSheet(gm, await tour.heroOf(gm), "long hero");
    await readSheet(gm, await tour.foeOf(gm), "long foe");
    await tour.windows(gm, game, "long names");
    if (!game.bar) await scenes.pending(gm, player);
    await scenes.doubtfulButton(gm, player);
    await scenes.offTheMap(gm);
    await scenes.death(gm, game);
    await tour.turnEverythingOn(gm, game);
    await readSheet(gm, await player.evaluate(() => game.user.character.uuid), "every switch on");
    expect(await faultsIn(await viewsOf(gm, player), gm, `${game.id}-sheets`)).toEqual([]);
  });

  test(`the dialogs and cards of ${game.id} pass axe-core in both themes, and long names fit`, async ({ table }) => {
    test.slow();
    await table.start({ world: game.id, settings: tour.ownSwitches(game) });
    const gm = await seat(table, "Gamemaster");
    await tour.beginFight(gm);
    const buttons = [...(await tour.cast(gm, game)), ...(await tour.windows(gm, game, ""))];
    buttons.push(...(await tour.extremes(gm, game)).filter(({ action }) => buttons.every((b) => b.action !== action)));
    // The test above judges what has been kept so far.
    await gm.evaluate(() => (window.views.length = 0));
    await tour.actions(gm, game, buttons);
    await CAMPAIGNS[game.id]?.(gm);
    const player = await seat(table, "Player 2");
    await readLog(player, "for a player");
    const views = await viewsOf(gm, player);
    expect(views.map(({ name }) => name)).toContain(`dialog ${game.id}.attack`);
    expect(await faultsIn(views, gm, `${game.id}-play`)).toEqual([]);
  });
}

test("card magic's rarer states and filled-in windows pass axe-core", async ({ table }) => {
  test.slow();
  await table.start({ world: "whitebox" });
  const gm = await seat(table, "Gamemaster");
  await tour.beginFight(gm);
  await scenes.filledWindows(gm);
  await tour.lengthenNames(gm);
  await scenes.cards(gm);
  await scenes.oddments(gm);
  const views = await viewsOf(gm);
  const markup = views.map(({ html }) => html).join("");
  const marks = ["hb-played-delayed", "hb-felt-empty", 'state="refused"', 'state="undone"'];
  expect(marks.filter((mark) => !markup.includes(mark))).toEqual([]);
  expect(await faultsIn(views, gm, "rare")).toEqual([]);
});

test("house rules, the party sheet's tabs and treasure pass axe-core @tour", async ({ table }) => {
  test.slow();
  await table.start({ world: "whitebox" });
  const gm = await withAlbum(await table.join("Gamemaster"));
  const open = async (name: string) => {
    await host.closeWindows(gm);
    await button(await host.showTab(gm, "Actors"), name).click();
    return host.appWindow(gm, name);
  };

  const list = await open("House rules");
  await list.getByText(/Published rules to add/).click();
  for (const name of ["Carousing", "Death and dismemberment", "Shields shall be splintered"]) {
    await button(list, new RegExp(`^Add.*${name}`)).click();
    await button(list, `Edit: ${name}`).click();
    const editor = gm.locator(".application:has(.hb-editor)");
    await editor.getByRole("button", { name: /When / }).last().click();
    await expect(editor).toContainText("Then");
    await keep(`editor of ${name}`, editor);
    await host.closeWindow(editor);
  }
  await keep("house rules", list);
  await button(list, "Try it: Shields shall be splintered").click();
  const trial = host.appWindow(gm, /^Try it/);
  await trial.getByLabel("Who acts").selectOption({ label: "Brand" });
  await expect(trial.getByLabel("What happens")).toContainText("Long sword");
  await trial.getByLabel("What happens").selectOption({ index: 0 });
  await button(trial, "Show the card").click();
  await expect(trial.locator(".hb-card").first()).toBeVisible();
  await keep("try it", trial);

  await host.showTab(gm, "Chat and Combat");
  await host.closeWindows(gm);
  await gm.evaluate(() =>
    game.housebox.whitebox.offerHoard("900 gp; Ruby worth 500 gp; Cursed sword −1").then(Boolean),
  );
  await button(gm, "Hand over").click();
  await keep("sharing", host.appWindow(gm, "Share out"));
  await keep("hoard", host.lastMessage(gm));
  const party = await open("Party");
  await expect(party.getByRole("tab")).toHaveCount(4);
  for (const tab of await party.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await keep(`party, ${await tab.innerText()}`, party);
  }
  await withStage(gm);
  await readSheet(gm, await gm.evaluate(() => game.actors.find(({ type }) => type === "loot").uuid), "stash");
  expect(await faultsIn(await viewsOf(gm), gm, "campaign")).toEqual([]);
});

test("an empty world's welcome, party sheet and self-check pass axe-core", async ({ table }) => {
  const gm = await seat(table, "Gamemaster");
  await readLog(gm, "welcome");
  await tour.windows(gm, RULESETS[0], "empty");
  await host.openSettingsMenu(gm, "Check this Foundry");
  const selfCheck = host.appWindow(gm, "Self-check");
  await selfCheck.getByRole("button", { name: "Run the self-check" }).click();
  await expect(selfCheck.getByRole("status")).toContainText("passed", { timeout: 90_000 });
  await keep("self-check", selfCheck);
  expect(await faultsIn(await viewsOf(gm), gm, "empty")).toEqual([]);
});

test("the audit notices each kind of fault, and faint text in either theme", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const html = `<div class="housebox hb-card" data-view="made up">
    <p style="color: #eee">Pale</p><p style="color: #222">Dark</p><button></button><img alt="">
    <p style="color: #fff; background: linear-gradient(90deg, #000, #fff 30%)">White on a fade to white</p>
    <p style="color: #fff; background: linear-gradient(#000, #333)">White on a fade to grey</p>
    <p style="white-space: nowrap">${"Wide ".repeat(40)}</p><p style="width: 40px">${"Thin ".repeat(10)}</p></div>`;
  const faults = await faultsIn(
    [{ name: "made up", html, width: 288, hidden: 9, isDialog: true, traits: [] }],
    gm,
    "audit",
  );
  expect(faults.map((fault) => fault.split(":")[0]).sort()).toEqual([
    "button-name",
    "color-contrast",
    "color-contrast",
    "measured contrast",
    "no picture",
    "squeezed",
    "too tall",
    "too wide",
  ]);
});
