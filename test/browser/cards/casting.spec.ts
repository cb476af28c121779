import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { chat, FAILS, felt, held, hpOf, played, press, SAVES, startWith, SURE } from "./support.ts";

test("a card shows its odds, casts in one click, survives a reload and can be undone", async ({ table }) => {
  await startWith(table, { hand: ["8C", "7C"] });
  await table.join("Gamemaster");
  const page = await table.join("Player 1");
  await expect(held(page, "8C").locator(".hb-odds-figures span")).toHaveText(["58", "14", "11", "17"]);
  await felt(page).getByLabel("Damage this round").fill("1");
  await page.keyboard.press("Tab");
  await expect(held(page, "8C").locator(".hb-odds-figures span")).toHaveText(["42", "17", "14", "28"]);

  await host.target(page, "Ogre");
  await table.script(page, [4, 3, 3, 3, 2, 3, 4, SAVES]);
  await press(held(page, "7C"), /^Cast/);
  await expect(played(page, "7C")).toHaveAttribute("data-state", "upright");
  await expect(host.lastMessage(page).locator(".hb-verdict")).toHaveText("Immediate");
  await expect(host.lastMessage(page).locator(".hb-card-head img")).toHaveAttribute("src", /7C\.svg$/);
  await expect.poll(() => hpOf(page, "Ogre")).toMatchObject({ value: 36 });

  await table.reload(page);
  const roll = await page.evaluate(() => {
    const [first] = game.messages.contents.at(-1).rolls;
    return [first.constructor.name, first.options.difficulty, first.total];
  });
  expect(roll).toEqual(["CastingRoll", 7, 7]);
  await press(host.lastMessage(page), "Undo");
  await expect(held(page, "7C")).toBeVisible();
  await expect.poll(() => hpOf(page, "Ogre")).toMatchObject({ value: 40 });
});

test("a Delayed card fires, is aimed, taps and is settled as the fight goes on", async ({ table }) => {
  await startWith(table, { hand: ["7C"] });
  const gm = await table.join("Gamemaster");
  const page = await table.join("Player 1");
  await table.script(gm, [6, 1]);
  await host.trackerButton(gm, "Begin Combat");
  await expect.poll(() => table.diceLeft(gm)).toEqual([]);
  await table.script(page, [3, 2, 3, 3]);
  await press(held(page, "7C"), /^Cast/);
  await expect(played(page, "7C")).toHaveAttribute("data-state", "delayed");
  await expect(host.combatant(gm, "Mira")).toContainText("7♣ Delayed");

  await table.script(gm, [6, 1, 5]);
  await host.trackerButton(gm, "Next Round");
  await expect(played(page, "7C")).toHaveAttribute("data-state", "upright");
  await table.script(page, [2, 3, 4, FAILS]);
  await press(chat(page), "Choose a target for 7♣");
  const dialog = host.appWindow(page, /range 7 paces/);
  await dialog.getByLabel("Target").selectOption({ label: "Ghoul" });
  await dialog.locator('button[type="submit"]').first().click();
  await expect.poll(() => hpOf(page, "Ghoul")).toMatchObject({ value: 31 });
  await expect(chat(page).getByRole("button", { name: "Nobody in range" })).toHaveCount(0);

  await table.script(gm, [5, 6, 1]);
  await host.trackerButton(gm, "Next Round");
  await expect(played(page, "7C")).toHaveAttribute("data-state", "tapped");
  await expect(played(page, "7C").locator("img")).toHaveCSS("transform", "matrix(0, 1, -1, 0, 0, 0)");
  await gm.evaluate(() => game.combat.delete().then(() => null));
  await expect(felt(page)).toContainText("Discards 1");
});

test("a Queen is split, and a King is shared with another player's character until it ends", async ({ table }) => {
  await startWith(table, { hand: ["QC", "KH"] });
  await table.join("Gamemaster");
  const page = await table.join("Player 1");
  await host.target(page, "Ogre", "Ghoul");
  await table.script(page, [...SURE, 5, 3, 4, FAILS, FAILS]);
  await press(held(page, "QC"), /^Cast/);
  const split = host.appWindow(page, "Split the dice");
  await split.getByLabel("Ogre").fill("1");
  await split.getByLabel("Ghoul").fill("2");
  await split.getByLabel("Ghoul").press("Enter");
  await expect
    .poll(async () => [(await hpOf(page, "Ogre")).value, (await hpOf(page, "Ghoul")).value])
    .toEqual([35, 33]);

  await host.target(page, "Brand");
  await table.script(page, [...SURE, 1, 2, 3]);
  await press(held(page, "KH"), /^Cast/);
  await expect.poll(() => hpOf(page, "Brand")).toEqual({ value: 16, temp: 3 });
  await expect(played(page, "KH")).toContainText("Shared with Brand");
  await press(played(page, "KH"), "Dismiss");
  await expect.poll(() => hpOf(page, "Brand")).toEqual({ value: 16, temp: 0 });
});

test("an Ace is cast high by keyboard, its barrier is crossed, and concentration holds it", async ({ table }) => {
  await startWith(table, { hand: ["AD"] });
  const gm = await table.join("Gamemaster");
  const page = await table.join("Player 1");
  await table.script(page, [...SURE, 1, 2, 3, 4]);
  await held(page, "AD").getByRole("button", { name: /^Low/ }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(played(page, "AD")).toContainText("Barrier spaces: 10.");
  await expect(played(page, "AD")).toContainText("+4 AC and +8 on saves.");

  await host.selectToken(gm, "Ghoul");
  await press(chat(gm), "A creature crosses");
  await expect.poll(() => hpOf(gm, "Ghoul")).toMatchObject({ value: 36 });

  await press(played(page, "AD"), "Concentrate");
  await expect(played(page, "AD").getByRole("button", { name: "Concentrate" })).toHaveAttribute("aria-pressed", "true");
  await table.script(page, [6, 5, 5]);
  await press(felt(page), "Next round");
  await expect(host.lastMessage(page)).toContainText("A♦ stays Upright.");
});

test("a non-standard spell keeps what was typed, is paid for, and stays text", async ({ table }) => {
  await startWith(
    table,
    { hand: ["4D", "9C"] },
    { "housebox.cards.componentCoin": "sp" },
    { whitebox: { coins: { gp: 10 } } },
  );
  const page = await table.join("Player 1");
  await press(felt(page), "Non-standard…");
  const dialog = host.appWindow(page, "Non-standard spell");
  await dialog.getByLabel("Spell sentence").fill("I <b>sunder</b> the wards");
  await press(dialog, "Cast");
  await expect(dialog).toContainText("Choose at least one card.");
  await dialog.getByLabel("Nine of Clubs").check();
  await table.script(page, SURE);
  await press(dialog, "Cast");
  await expect(played(page, "9C")).toContainText("I <b>sunder</b> the wards");
  await expect(host.lastMessage(page)).toContainText("I <b>sunder</b> the wards");
  await expect(host.lastMessage(page)).toContainText("pays 0.4 gp");
  expect(await page.evaluate(() => ({ ...game.user.character.system.whitebox.coins }))).toMatchObject({ gp: 9, sp: 6 });
});

test("macros ask nothing, and mistakes and closed dialogs change nothing", async ({ table }) => {
  await startWith(table, { hand: ["2S"] });
  const gm = await table.join("Gamemaster");
  const sheet = await host.openSheet(gm, "Mira");
  await held(gm, "2S").getByRole("button", { name: "Two of Spades", exact: true }).click();
  await press(host.appWindow(gm, "Two of Spades"), "Cancel");
  const run = (action: string, card: string) =>
    gm.evaluate(
      async ([name, code]) => {
        const ogre = canvas.scene.tokens.find((token) => token.name === "Ogre").actor;
        return Boolean(await game.housebox.whitebox[name](game.actors.getName("Mira"), code, { targets: [ogre.uuid] }));
      },
      [action, card],
    );
  expect([await run("castCard", "7C"), await run("castCard", "joker")]).toEqual([false, false]);
  await expect(host.notifications(gm)).toContainText([/7♣ is not in Mira's hand/, /“joker” is not a card/]);
  await expect(host.messages(gm)).toHaveCount(0);

  await run("dealCard", "7C");
  await table.script(gm, [...SURE, 1, 1, 1, FAILS]);
  await run("castCard", "7C");
  expect(await hpOf(gm, "Ogre")).toMatchObject({ value: 37 });
  await expect(sheet.locator(".hb-played")).toHaveCount(1);
});
