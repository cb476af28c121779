import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

test.use({ setup: { system: fileURLToPath(new URL("system", import.meta.url)) } });

async function addHero(gm: Page, name: string, player?: string) {
  await host.closeWindow(await host.createDocument(gm, "Actor", name, "hero"));
  if (player) {
    await host.entryMenu(gm, name, "Assign Character");
    await gm.getByLabel("User").selectOption(player);
    await gm.getByRole("button", { name: "Assign", exact: true }).click();
  }
  await host.entryMenu(gm, name, "Place Token");
  await expect(host.token(gm, name)).toBeVisible();
}

test("a sheet saves its fields, keeps its tab and focus, takes drops and closes on Escape", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await host.closeWindow(await host.createDocument(gm, "Item", "<b>Rope</b>", "thing"));
  const sheet = await host.createDocument(gm, "Actor", "Ada", "hero");
  const saved = () => table.server.world.actors[0]?.system;

  await sheet.getByLabel("Hit points").fill("4");
  await gm.keyboard.press("Tab");
  await expect(sheet.getByLabel("Hit points")).toHaveAttribute("value", "4");
  await expect(sheet.getByLabel("Maximum")).toBeFocused();
  expect(saved()).toMatchObject({ hp: { value: 4, max: 6 } });

  const items = await host.showTab(gm, "Items");
  await host.drag(items.getByRole("button", { name: "<b>Rope</b>", exact: true }), sheet);
  await expect(sheet.locator("[data-item-id]")).toHaveText(["<b>Rope</b>"]);

  await sheet.getByText("Notes").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await gm.keyboard.type("Roll [[/r 1d6]]{luck}");
  await sheet.getByRole("button", { name: "Save" }).click();
  await table.script(gm, [5]);
  await sheet.locator("a.inline-roll").click();
  await expect(host.lastMessage(gm).locator(".dice-total")).toHaveText("5");
  expect(saved()).toMatchObject({ notes: "Roll [[/r 1d6]]{luck}" });
  await host.closeWindows(gm);
});

test("a private roll shows others a placeholder, and a bad command keeps what was typed", async ({ table }) => {
  const [gm, one, two] = [await table.join("Gamemaster"), await table.join("Player 1"), await table.join("Player 2")];
  await host.setRollMode(one, "Private GM Roll");
  await table.script(one, [17]);
  await host.say(one, "/r 1d20 + 2");
  await expect(host.lastMessage(gm).locator(".dice-total")).toHaveText("19");
  await expect(host.lastMessage(two)).toContainText("Player 1 privately rolled some dice");
  await expect(host.lastMessage(two).locator(".dice-total")).toHaveText("?");

  await host.say(two, "/dance");
  await expect(host.notifications(two, "error")).toHaveText("/dance is not a valid chat message command.");
  await expect(two.getByLabel("Chat message")).toHaveValue("/dance");

  await host.lastMessage(gm).getByRole("button", { name: "Delete message" }).click();
  await expect(host.messages(one)).toHaveCount(0);
});

test("tokens are targeted, hidden and taken through a round of combat", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await addHero(gm, "Ada", "Player 1");
  await addHero(gm, "Ogre");
  await host.tokenMenu(gm, "Ogre", "Copy");
  const player = await table.join("Player 1");
  await expect(host.appWindow(player, "Ada")).toBeVisible();

  await host.target(player, "Ogre", "Ogre");
  await host.openTokenSheet(player, "Ada");
  expect(await player.evaluate("[...game.user.targets].map((token) => token.name)")).toEqual(["Ogre", "Ogre"]);
  await host.tokenMenu(gm, "Ogre", "Hide", 1);
  await expect(player.locator("#tokens .token")).toHaveCount(2);

  await host.addCombatants(gm);
  await table.script(gm, [18, 3]);
  await host.trackerButton(gm, "Roll All");
  await expect(host.combatant(player, "Ada").locator(".token-initiative")).toHaveText("18");
  await host.trackerButton(gm, "Begin Combat");
  await host.trackerButton(player, "End Turn");
  await expect(host.combatant(gm, "Ogre")).toHaveAttribute("aria-current", "true");
  await host.trackerButton(gm, "Next Turn");
  await expect(host.tracker(player)).toContainText("Round 2");
  await table.screenshot(gm, "table-ui");
  await host.trackerButton(gm, "End Combat");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(host.tracker(player)).toContainText("No Encounter");
});

test("a visitor picks a seat, and only a GM is offered world settings", async ({ table }) => {
  const player = await table.open("/");
  await player.getByRole("link", { name: "Player 2" }).click();
  await table.ready(player);
  await expect((await host.openSettings(player)).getByLabel("Grim")).toHaveCount(0);

  const gm = await table.join("Gamemaster");
  await host.changeSetting(gm, "Grim", true);
  await expect.poll(() => table.server.world.settings["tiny.grim"]).toBe(true);
  await host.setTheme(gm, "dark");
  await expect(gm.locator("body")).toHaveClass(/theme-dark/);
  await expect(gm.getByLabel("Chat log")).toHaveClass(/theme-light/);
});

test("a GM's effect and roll table can be written in their sheets", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await addHero(gm, "Ada");
  await gm.evaluate(`game.actors.getName("Ada").createEmbeddedDocuments("ActiveEffect", [{ name: "Tough" }])
    .then(([effect]) => void effect.sheet.render({ force: true }))`);
  await gm.getByLabel("Attribute Key 1").fill("system.hp.max");
  await gm.getByLabel("Effect Value 1").fill("2");
  await gm.getByRole("button", { name: "Submit Changes" }).click();
  await expect.poll(() => gm.evaluate(`game.actors.getName("Ada").system.hp.max`)).toBe(8);

  await (await host.showTab(gm, "Rollable Tables")).getByRole("button", { name: "Create Table" }).click();
  await gm.getByLabel("Name", { exact: true }).fill("Weather");
  await gm.keyboard.press("Enter");
  const sheet = host.appWindow(gm, "Weather");
  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet.getByRole("button", { name: "Add Result" }).click();
  await sheet.getByLabel("Result 1 name").fill("Rain");
  await gm.keyboard.press("Tab");
  await expect(sheet.getByLabel("Result 1 name")).toHaveAttribute("value", "Rain");
  await sheet.getByLabel("Formula").fill("1d1");
  await gm.keyboard.press("Tab");
  await sheet.getByRole("button", { name: "Draw Result (1d1)" }).click();
  await expect(host.lastMessage(gm)).toContainText("Rain");
});

test("a window drags and resizes, and an observer's sheet is disabled", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await host.createDocument(gm, "Actor", "Ada", "hero");
  const before = (await sheet.boundingBox())!;
  const drag = async (x: number, y: number) => {
    await gm.mouse.move(x, y);
    await gm.mouse.down();
    await gm.mouse.move(x + 30, y + 20);
    await gm.mouse.up();
  };
  await drag(before.x + before.width - 4, before.y + before.height - 4);
  await drag(before.x + 200, before.y + 15);
  expect(await sheet.boundingBox()).toEqual({ x: before.x + 30, y: before.y + 20, width: 630, height: 420 });

  await host.entryMenu(gm, "Ada", "Configure Ownership");
  await gm.getByLabel("All Players").selectOption("Observer");
  await gm.getByRole("button", { name: "Save Changes" }).click();
  const player = await table.join("Player 1");
  await expect((await host.openSheet(player, "Ada")).getByLabel("Hit points")).toBeDisabled();

  await host.entryMenu(gm, "Ada", "Duplicate");
  await host.entryMenu(gm, "Ada", "Delete");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(host.windows(player)).toHaveCount(0);
  expect(table.server.world.actors.map(({ name }) => name)).toEqual(["Ada (Copy)"]);
});

test("text is enriched, and a link opens its page and drags to the hotbar", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(`(async () => {
    CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /!(\\w+)/g,
      enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
      onRender: (element) => (element.firstChild.dataset.tooltipText = "<i>loud</i>"),
    });
    const pages = [{ name: "First" }, { name: "Second", sort: 1, text: { content: "<p>Here be dragons.</p>" } }];
    const entry = await JournalEntry.create({ name: "Lore", pages });
    const links = "@UUID[" + entry.pages.getName("Second").uuid + "] @UUID[" + entry.uuid + "]{the book}";
    await ChatMessage.create({ content: "<p>!hey " + links + '</p><section class="secret">Hush</section>' });
  })()`);
  const message = host.lastMessage(gm);
  await expect(message.locator(".message-content")).toHaveText("hey Second the book");
  await message.locator("b").hover();
  await expect(gm.getByRole("tooltip")).toHaveText("<i>loud</i>");
  await message.getByText("Second").click();
  await expect(host.appWindow(gm, "Lore")).toContainText("Here be dragons.");
  await host.closeWindows(gm);

  await host.drag(message.getByText("the book"), gm.getByRole("button", { name: "Empty slot 2" }));
  await gm.getByLabel("Hotbar").getByRole("button", { name: "Lore" }).click();
  await expect(host.appWindow(gm, "Lore")).toBeVisible();
});

test("the interface refuses what Foundry would, and what it does not implement", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const open = (statics: string) =>
    gm.evaluate(`{
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      new (class extends HandlebarsApplicationMixin(ApplicationV2) { ${statics} })().render({ force: true });
    }`);
  await expect(open(`static PARTS = { a: { template: "systems/tiny/two-roots.hbs" } }`)).rejects.toThrow(
    /single HTML element/,
  );
  await expect(open(`static DEFAULT_OPTIONS = { window: { resizeable: true } }`)).rejects.toThrow(/"resizeable"/);
  const unknownHelper = `try { Handlebars.compile("{{add 1 2}}")({}) } catch (error) { error.message }`;
  expect(await gm.evaluate(unknownHelper)).toBe('Missing helper: "add"');
  const dropsOnItems = await gm.evaluate(`"_onDrop" in foundry.applications.sheets.ItemSheetV2.prototype`);
  expect(dropsOnItems).toBe(table.generation === 14);

  const answer = gm.evaluate(`foundry.applications.api.DialogV2.input({ window: { title: "Ask" } })`);
  await expect(host.appWindow(gm, "Ask")).toBeVisible();
  await gm.keyboard.press("Escape");
  expect(await answer).toBeNull();
});
