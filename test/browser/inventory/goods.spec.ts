/** Things change hands by clicking, as players move them. */
import * as s from "../scenarios/support.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

const gear = (name, quantity, system = {}) => ({ name, type: "gear", system: { quantity, weight: 1, ...system } });
const purse = (gp) => ({ whitebox: { coins: { gp } } });
const hero = (name, gp, ...items) => ({ id: name.toLowerCase(), name, type: "character", system: purse(gp), items });

const expectGoods = (page, name) =>
  expect.poll(
    () =>
      page.evaluate((name) => {
        const { items, system } = game.actors.getName(name);
        const where = ({ container }) => (container ? ` in ${items.get(container).name}` : "");
        const stacks = items.map((item) => `${item.system.quantity} ${item.name}${where(item.system.inventory)}`);
        return [`${system.whitebox.coins.gp} gp`, ...stacks.sort()];
      }, name),
    `${name}'s goods`,
  );

async function answer(page, title, what, figures = {}) {
  const dialog = host.appWindow(page, title);
  if (what) await dialog.getByRole("combobox").selectOption({ label: what });
  for (const [label, value] of Object.entries(figures)) await dialog.getByLabel(label).fill(String(value));
  await dialog.locator("button[type=submit]").first().click();
}

test("a player gives, splits, stacks, packs, sells and banks", async ({ table }) => {
  const sack = gear("Sack", 1, { inventory: { capacity: 3 } });
  await s.startWith(table, [
    hero("Ada", 30, gear("Spike", 6, { cost: 2 }), sack),
    hero("Bo", 0, gear("Spike", 1, { cost: 2 })),
  ]);
  const [gm, player] = await s.joinAll(table, "Gamemaster", "Player 1");
  const sheet = host.appWindow(player, "Ada");
  await s.tab(sheet, "Gear");
  const handle = async (what, count?) => {
    await s.button(sheet, "Give, pack, split or sell Spike").click();
    await answer(player, "Spike", what, count ? { "How many": count } : {});
  };

  await handle("Give to Bo", 2);
  await expectGoods(gm, "Bo").toEqual(["0 gp", "3 Spike"]);
  await expectGoods(gm, "Ada").toEqual(["30 gp", "1 Sack", "4 Spike"]);
  await s.button(host.lastMessage(gm), /^Undo/).click();
  await expectGoods(gm, "Bo").toEqual(["0 gp", "1 Spike"]);
  await expectGoods(player, "Ada").toEqual(["30 gp", "1 Sack", "6 Spike"]);

  await handle("Split off into a new stack", 2);
  await expectGoods(player, "Ada").toEqual(["30 gp", "1 Sack", "2 Spike", "4 Spike"]);
  await handle("Stack with its like");
  await expectGoods(player, "Ada").toEqual(["30 gp", "1 Sack", "6 Spike"]);

  await handle("Sell", 2);
  await answer(player, "Sell", null);
  await expectGoods(player, "Ada").toEqual(["32 gp", "1 Sack", "4 Spike"]);

  await handle("Put in: Sack", 4);
  await expect(host.notifications(player).first()).toContainText("Sack holds 3 lb");
  await handle("Put in: Sack", 3);
  await expectGoods(player, "Ada").toEqual(["32 gp", "1 Sack", "1 Spike", "3 Spike in Sack"]);

  await s.button(sheet, "Move coins").click();
  await answer(player, "Move coins", "Pay into the bank", { gp: 20 });
  await expect(sheet).toContainText("20 gp in the bank");
  await table.reload(player);
  await s.tab(sheet, "Gear");
  await table.screenshot(sheet, "gear");
  await s.button(sheet, "Withdraw").click();
  await answer(player, "Bank", null, { gp: 5 });
  await expectGoods(gm, "Ada").toEqual(["17 gp", "1 Sack", "1 Spike", "3 Spike in Sack"]);
});

test("two players search one chest, and only one gets the idol", async ({ table }) => {
  const idol = gear("Idol", 1, { cost: 100, inventory: { valuable: true } });
  const chest = { id: "chest", name: "Chest", type: "loot", system: purse(40), items: [idol] };
  await s.startWith(table, [hero("Ada", 0), hero("Bo", 0), chest], { tokens: ["ada", "bo"] });
  const [gm, ada, bo] = await s.joinAll(table, "Gamemaster", "Player 1", "Player 2");
  const sheet = await host.openSheet(gm, "Chest");
  await expect(sheet.getByRole("tab")).toHaveText(["Gear", "Notes"]);
  await table.screenshot(sheet, "chest");
  await s.button(sheet, "Let players loot").click();
  await host.showTab(gm, "Chat and Combat");
  await s.expectValue(gm, "Ada", "whitebox.xp").toBe(70);
  for (const page of [ada, bo]) await s.button(page, "Search it").click();

  const release = s.holdActorWrites(table);
  for (const page of [ada, bo]) {
    await s.button(page, "Take Idol").click();
    await expect(host.lastMessage(gm)).toContainText(page === ada ? "Ada gets Idol" : "Bo gets Idol");
  }
  release();
  await expectGoods(gm, "Ada").toEqual(["0 gp", "1 Idol"]);
  await s.button(bo, "Take everything").click();
  await expectGoods(gm, "Bo").toEqual(["40 gp"]);
  await expectGoods(gm, "Chest").toEqual(["0 gp"]);
  await expect(ada.locator(".hb-store")).toContainText("There is nothing here.");
});

test("the gear list tells a magic sword and a cursed one from a plain one", async ({ table }) => {
  const sword = (magic) => ({ name: "Sword", type: "weapon", system: { damage: "1d6", magic } });
  await s.startWith(table, [hero("Ada", 0, sword(0), sword(1), sword(-2))]);
  const sheet = host.appWindow(await table.join("Player 1"), "Ada");
  await s.tab(sheet, "Gear");
  await expect(sheet.locator(".hb-inventory .hb-figure:not(.hb-pounds)")).toHaveText(["1d6", "1d6+1", "1d6−2"]);
});
