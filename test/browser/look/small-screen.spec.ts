import * as s from "../scenarios/support.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

test("at 1366×768 a caster with cards in play sees all that a turn needs, beside the map", async ({ table }) => {
  await table.start({ world: "whitebox", withMap: true });
  const [gm, mira] = await s.joinAll(table, "Gamemaster", "Player 1");
  await host.trackerButton(gm, "Begin Combat");
  await s.edit(gm, "Mira", { "system.cards.hand": ["2C", "3D", "QC", "8C", "5H", "2S"] });
  await host.target(mira, "Ogre");
  for (const card of ["2C", "3D"]) {
    await table.script(mira, [6, 6, 6, 6, 1]);
    await s.run(mira, "cards.castCard", "Mira", { card });
  }
  const sheet = host.appWindow(mira, "Mira");
  await expect(sheet.locator(".hb-played")).toHaveCount(2);
  await table.screenshot(mira, "small-caster");
  const needed = sheet.locator(
    ".hb-cast, .hb-played button, .hb-attack .hb-roll, .hb-power, .hb-stat[data-hb-act='whitebox.save']",
  );
  expect(await needed.count()).toBeGreaterThan(12);
  for (const control of await needed.all()) await expect(control).toBeInViewport({ ratio: 0.9 });
  await expect(mira.locator("#map .piece").first()).toBeInViewport();
});

test("a fighter's attacks stand beside his Focus, and his whole first tab fits", async ({ table }) => {
  await table.start({ world: "whitebox" });
  const player = await table.join("Player 2");
  const sheet = host.appWindow(player, "Brand");
  const [attacks, focus] = await Promise.all(
    [/^Attacks/, /^Focus/].map((name) => sheet.getByRole("heading", { name }).boundingBox()),
  );
  expect(focus.y).toBe(attacks.y);
  expect(focus.x).toBeGreaterThan(attacks.x + attacks.width);
  expect(await sheet.locator(".hb-body").evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
});

test("at 1024×700 Kim's Line leaves the chat in view", async ({ table }) => {
  await table.start({ world: "kim" });
  const gm = await table.join("Gamemaster");
  await gm.setViewportSize({ width: 1024, height: 700 });
  await host.trackerButton(gm, "Begin Combat");
  await table.reload(gm);
  await s.run(gm, "core.open", null, { window: "line.board" });
  const board = gm.locator(".hb-window");
  await expect(board).toContainText("Brunna");
  await table.screenshot(gm, "small-line");
  const [line, chat] = [await board.boundingBox(), await gm.locator("#sidebar").boundingBox()];
  expect(line.x + line.width).toBeLessThanOrEqual(chat.x);
  expect(await board.locator(".window-content").evaluate((each) => each.scrollWidth - each.clientWidth)).toBeLessThan(
    2,
  );
});

test("a card cuts a very long name to three lines", async ({ table }) => {
  await table.start({ world: "whitebox" });
  const gm = await table.join("Gamemaster");
  const item = await gm.evaluate(async () => {
    const weapon = game.actors.getName("Brand").items.getName("Dagger");
    await weapon.update({ name: "The dagger of a thousand names ".repeat(9).trim() });
    return weapon.id;
  });
  await s.run(gm, "whitebox.attack", "Brand", { item });
  const title = host.messages(gm).last().locator(".hb-card-title");
  await expect(title).toContainText("thousand names");
  const lines = await title.evaluate((each) => each.clientHeight / parseFloat(getComputedStyle(each).lineHeight));
  expect(Math.round(lines)).toBe(3);
});
