import { CARDS_KEPT } from "../../../src/engine/writes/receipts.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { cardAt, forge, hit, hold, ogreHas, stored, uuids, WORLD } from "../trust/support.ts";

// A race that shows once is real, so it gets no second try.
test.describe.configure({ retries: 0 });

test.use({ setup: { world: WORLD } });

const byGM = ({ type, user }) => type === "Actor" && user === "Gamemaster";

/** Lets a page hear of changes and send none of its own writes to actors, as if it had frozen. */
function freeze(page) {
  return page.evaluate(() => void (CONFIG.Actor.documentClass.prototype.update = () => new Promise(() => undefined)));
}

test("no change is lost or doubled when the writer changes", async ({ table }) => {
  table.allowError(/connection to the table was lost/);
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const { ogre, brand } = await uuids(gm);
  const strike = (amount, more) => forge(player, { changes: [hit(ogre, amount)], attended: true }, more);
  const isApplied = (id) => expect(cardAt(player, id).locator(".hb-change")).toHaveAttribute("data-state", "applied");

  await test.step("the only GM reloads between message and write", async () => {
    await freeze(gm);
    await strike(1);
    await table.reload(gm);
    await ogreHas(table, 99);
  });

  await test.step("the tab that writes is closed, and the GM's other tab takes over", async () => {
    const other = await table.join("Gamemaster");
    await freeze(gm);
    await strike(2);
    await gm.goto("about:blank");
    await expect.poll(() => stored(table, "Ogre").hp.value, { timeout: 40_000 }).toBe(97);
    await gm.goBack();
    await table.ready(gm);
    await other.close();
  });

  await test.step("a write lands after its writer has dropped and another has written", async () => {
    await table.join("Second GM");
    const late = hold(table, byGM);
    const first = await strike(3);
    await late.arrived;
    table.server.dropClient("Gamemaster");
    await ogreHas(table, 94);
    const second = await strike(4);
    await ogreHas(table, 90);
    late.release();
    await expect.poll(() => table.server.writes.slice(-2).map(({ user }) => user)).toEqual(["Gamemaster", "Second GM"]);
    await ogreHas(table, 90);
    for (const id of [first, second]) await isApplied(id);
  });

  await test.step("a write lands on an Undo while its writer is back, and still starting up", async () => {
    await table.reload(gm);
    const follows = await strike(7);
    await ogreHas(table, 83);
    const late = hold(table, byGM);
    const passed = await strike(1);
    await late.arrived;
    table.server.dropClient("Gamemaster");
    await ogreHas(table, 82);
    await forge(player, { follows, orders: [{ change: 0, undo: true }] });
    await ogreHas(table, 89);

    let letStart;
    const mayStart = new Promise((resolve) => (letStart = resolve));
    await gm.route("**/chunks/script-*", (route) => mayStart.then(() => route.continue()));
    await gm.reload({ waitUntil: "commit" });
    await gm.waitForFunction(() => globalThis.game?.messages);
    const written = table.server.writes.length;
    late.release();
    await expect.poll(() => table.server.writes.length).toBeGreaterThan(written);
    letStart();
    await forge(player, { follows: passed, orders: [{ change: 0, undo: true }] });
    await ogreHas(table, 90);
  });

  await test.step("a clock that is years out closes no card", async () => {
    for (let card = 0; card < CARDS_KEPT; card++) await strike(0, { timestamp: 8e15 });
    await expect.poll(() => stored(table, "Ogre").closedUntil).toBeGreaterThan(0);
    await isApplied(await strike(5, { timestamp: 1 }));
    await ogreHas(table, 85);
  });

  await test.step("a cost that is refused stops the effect", async () => {
    const cost = { type: "whitebox.gold", actor: brand, data: { amount: -9999 } };
    const id = await forge(player, { actor: brand, changes: [cost, hit(ogre, 50)] });
    await expect(cardAt(player, id).locator(".hb-change").last()).toHaveAttribute("data-state", "void");
    await ogreHas(table, 85);
  });

  await test.step("a Double that follows an Undo still on its way does not bring the hit back unpaid", async () => {
    const cost = { type: "tempo.spend", actor: brand, data: {} };
    const follows = await forge(player, { actor: brand, changes: [cost, hit(ogre, 5)] });
    await ogreHas(table, 80);
    const undoing = hold(table, ({ type }) => type === "Actor");
    await forge(player, { follows, orders: [0, 1].map((change) => ({ change, undo: true })) });
    await undoing.arrived;
    await forge(player, { follows, orders: [{ change: 1, factor: 2 }] });
    undoing.release();
    await strike(1);
    await ogreHas(table, 84);
    expect(stored(table, "Brand").tempo.points).toBe(4);
  });
});

test("a correction that a GM left unwritten does not overrule one given while they were away", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const { ogre } = await uuids(gm);
  const strike = (amount) => forge(player, { changes: [hit(ogre, amount)], attended: true });
  const order = (follows, attended, command) =>
    forge(player, { follows, attended, orders: [{ change: 0, ...command }] });
  await freeze(gm);
  const [wanted, unwanted] = [await strike(1), await strike(20)];
  await order(wanted, true, { undo: true });
  await order(unwanted, true, { factor: 0.5 });
  await gm.goto("about:blank");
  await order(wanted, false, { undo: false });
  await order(unwanted, false, { undo: true });

  await gm.goBack();
  await table.ready(gm);
  await strike(50);
  await ogreHas(table, 49);
  await expect(cardAt(player, wanted).locator(".hb-change")).toHaveAttribute("data-state", "applied");
  await expect(cardAt(player, unwanted).locator(".hb-change")).toHaveAttribute("data-state", "undone");
});

test("two people who reroll one card at once make one new card, and pay once", async ({ table }) => {
  table.allowError(/already exists/);
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  await host.target(player, "Ogre");
  await table.script(player, [2]);
  await host.appWindow(player, "Brand").getByRole("button", { name: "Long sword", exact: true }).click();
  const reroll = (page) => host.lastMessage(page).locator('[data-hb-act="tempo.reroll"]').first().click();
  // The attack's own card must be through before that player's messages are held.
  await expect(host.lastMessage(player)).toContainText("Long sword");

  const slow = hold(table, ({ type, user }) => type === "ChatMessage" && user === "Player 2");
  await table.script(player, [18, 6]);
  await reroll(player);
  await slow.arrived;
  await table.script(gm, [17, 1]);
  await reroll(gm);
  await expect.poll(() => stored(table, "Ogre").hp.value).toBeLessThan(100);
  const { value } = stored(table, "Ogre").hp;
  slow.release();
  await expect(host.notifications(player, "warning")).toContainText("already been done");
  await expect(host.notifications(player, "error")).toHaveCount(0);
  expect([stored(table, "Ogre").hp.value, stored(table, "Brand").tempo.points]).toEqual([value, 3]);
});

test("a token that is deleted while its wound is being written is not shown as wounded", async ({ table }) => {
  const scene = { tokens: ["brand", { actor: "ogre", actorLink: false }] };
  await table.start({ world: { ...WORLD, scene } });
  const gm = await table.join("Gamemaster");
  const second = await table.join("Second GM");
  const player = await table.join("Player 2");
  const ogre = await gm.evaluate(() => canvas.scene.tokens.getName("Ogre").actor.uuid);
  const slow = hold(table, ({ user }) => user === "Gamemaster");
  const id = await forge(player, { changes: [hit(ogre, 3)], attended: true });
  await slow.arrived;
  await second.evaluate(() => canvas.scene.tokens.getName("Ogre").delete().then(Boolean));
  slow.release();
  await host.say(gm, "Done");
  await expect(host.lastMessage(player)).toContainText("Done");
  await expect(cardAt(player, id).locator(".hb-change")).not.toHaveAttribute("data-state", "applied");
  // The host announces a rejected write to its sender before the system hears of it, so only the others can be spared.
  for (const page of [second, player]) await expect(host.notifications(page, "error")).toHaveCount(0);
});
