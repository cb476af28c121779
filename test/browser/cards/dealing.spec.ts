import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { chat, felt, held, played, press, startWith } from "./support.ts";

test("an Observer sees backs, a drawn card is named only to its owners, and only the GM undoes it", async ({
  table,
}) => {
  await startWith(table, { hand: ["KC"] });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(() =>
    game.actors
      .getName("Mira")
      .update({ "ownership.default": 2 })
      .then(() => null),
  );
  const [page, other] = [await table.join("Player 1"), await table.join("Player 2")];
  await table.script(page, [1, 1]);
  await table.scriptUniform(page, [0.001]);
  await press(held(page, "KC"), /^Cast/);
  await expect(host.lastMessage(page).locator(".hb-verdict")).toHaveText("Negated");
  await expect(felt(page).locator(".hb-held")).toHaveCount(1);
  await expect(held(page, "KC")).toHaveCount(0);
  const code = await felt(page).locator(".hb-held").getAttribute("data-card");
  await expect(host.lastMessage(page).locator(`img[src$="/${code}.svg"]`)).toBeVisible();

  await host.openSheet(other, "Mira");
  await expect(felt(other).getByAltText("A face-down card")).toHaveCount(1);
  await expect(host.lastMessage(other)).toContainText("draws a card");
  expect(await other.content()).not.toMatch(new RegExp(`/${code}\\.svg|(&quot;|")${code}(&quot;|")`));
  await expect(host.lastMessage(page).getByRole("button", { name: "Undo" })).toHaveCount(0);
  await press(host.lastMessage(gm), "Undo");
  await expect(held(page, "KC")).toBeVisible();
});

test("the GM deals by dropping, an edited card replaces the standard one, and any card can be moved", async ({
  table,
}) => {
  await startWith(table, {});
  const gm = await table.join("Gamemaster");
  await host.openSheet(gm, "Mira");
  await host.dragFromPack(gm, "Spell Cards", "Six of Clubs", felt(gm));
  await expect(held(gm, "6C").locator("dd")).toHaveText(["2", "6"]);
  const kept = () => gm.evaluate(() => game.actors.getName("Mira").items.map(({ name }) => name));
  expect(await kept()).toEqual([]);

  await gm.evaluate(async () => {
    await Item.create({ type: "spellCard", name: "Cinder", system: { cards: { rank: "6", suit: "C", potency: 4 } } });
  });
  const items = await host.showTab(gm, "Items");
  await host.drag(items.getByRole("button", { name: "Cinder", exact: true }), felt(gm));
  await expect(held(gm, "6C").locator("dd")).toHaveText(["4", "6"]);
  await expect(held(gm, "6C").locator("img")).toHaveAttribute("src", /6C\.svg$/);
  expect(await kept()).toEqual(["Cinder"]);

  await press(felt(gm), "Move a card…");
  const dialog = host.appWindow(gm, "Move a card");
  await dialog.getByLabel("Card").selectOption("QD");
  await dialog.getByLabel("Goes to").selectOption("tapped");
  await dialog.locator('button[type="submit"]').first().click();
  await expect(played(gm, "QD")).toHaveAttribute("data-state", "tapped");

  await press(felt(gm), "New hand…");
  await host.appWindow(gm, "New hand").getByLabel("Cards to deal").press("Enter");
  await expect(felt(gm).locator(".hb-held")).toHaveCount(4);
  await expect(felt(gm).locator(".hb-played")).toHaveCount(0);
});

test("a specialty is chosen on the sheet, and brings conversions or redraws", async ({ table }) => {
  await startWith(table, { hand: ["8S"] });
  const page = await table.join("Player 1");
  const sheet = host.appWindow(page, "Mira");
  const choose = async (label: string) => {
    await sheet.getByRole("tab", { name: "Details" }).click();
    await sheet.getByLabel("Specialty").selectOption({ label });
    await sheet.getByRole("tab", { name: "Play" }).click();
    await expect(felt(page)).toContainText(label);
  };
  await choose("Hearts Specialist");
  await expect(held(page, "8S").locator(".hb-cast-label")).toHaveText(["Cast8%", "As ♥58%"]);

  await choose("White Wizard");
  await page.evaluate(() => game.housebox.whitebox.dealCard(game.user.character, "KC").then(() => null));
  await expect(held(page, "8S").getByRole("button", { name: "Redraw" })).toHaveCount(0);
  await press(chat(page), "Redraw K♣");
  await expect(held(page, "KC")).toHaveCount(0);
  await expect(felt(page).locator('.hb-held[data-card$="H"], .hb-held[data-card$="D"]')).toHaveCount(1);
});
