/** Sheets keep what is typed, show what is stored, and stay up to date. */
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import * as s from "./support.ts";

test("an effect made on the Effects tab counts once, however much is edited, and leaves no trace", async ({
  table,
}) => {
  await s.startWith(table, [{ ...s.BRAND, system: { whitebox: { scores: { str: 12 }, xp: 2000 } } }]);
  const player = await table.join("Player 1");
  const sheet = host.appWindow(player, "Brand");
  const expectStrength = (value) => s.expectValue(player, "Brand", "whitebox.scores.str").toBe(value);

  await s.tab(sheet, "Effects");
  await s.button(sheet, /New effect/).click();
  const config = host.appWindow(player, "New effect");
  await config.getByLabel("Name").fill("Girdle");
  await config.getByLabel("Attribute Key 1").fill("system.whitebox.scores.str");
  await config.getByLabel("Effect Value 1").fill("1");
  await s.button(config, "Submit Changes").click();
  await expectStrength(13);
  await s.button(sheet, "On").click();
  await expectStrength(12);
  await s.button(sheet, "Off").click();
  await expectStrength(13);

  await s.tab(sheet, "Play");
  for (const score of ["dex", "con", "int", "wis", "cha"]) {
    await s.type(sheet.locator(`[name="system.whitebox.scores.${score}"]`), 14);
    await s.expectValue(player, "Brand", `whitebox.scores.${score}`).toBe(14);
    await expectStrength(13);
  }
  await sheet.getByRole("button", { name: "Level up" }).click();
  await host.appWindow(player, "Level up").getByRole("button", { name: "reach level 2" }).click();
  await s.expectValue(player, "Brand", "level").toBe(2);
  await expectStrength(13);
  await expect(sheet.getByLabel("Strength", { exact: true })).toHaveValue("12");

  await s.tab(sheet, "Effects");
  await s.button(sheet, "Delete Girdle").click();
  await s.button(host.appWindow(player, "Delete"), "Delete").click();
  await expectStrength(12);
  await expect(sheet).not.toContainText("Girdle");
});

test("text, caret, focus, tab and scroll survive a wound, and the next save keeps the wound", async ({ table }) => {
  const items = Array.from({ length: 32 }, (_, n) => ({ id: `sack-${n + 1}`, name: `Sack ${n + 1}`, type: "gear" }));
  await s.startWith(table, [{ ...s.BRAND, items, system: { hp: { value: 30, max: 30 } } }]);
  const [gm, player] = await s.joinAll(table, "Gamemaster", "Player 1");
  const sheet = host.appWindow(player, "Brand");
  let hp = 30;
  async function wound() {
    await s.run(gm, "core.damage", null, { amount: 2, targets: ["Brand"] });
    await expect(sheet.getByLabel("Current hit points")).toHaveValue(String((hp -= 2)));
  }

  await test.step("notes", async () => {
    await s.tab(sheet, "Notes");
    const notes = sheet.locator('prose-mirror[name="system.notes"]');
    await notes.hover();
    await s.button(notes, "Edit").click();
    await player.keyboard.type("Owes gold");
    for (let left = 0; left < 4; left++) await player.keyboard.press("ArrowLeft");
    await wound();
    await player.keyboard.type("Pip ");
    await s.button(notes, "Save").click();
    await s.expectValue(gm, "Brand", "notes").toMatch(/Owes(\s|&nbsp;)Pip(\s|&nbsp;)gold/);
  });

  await test.step("six scores, by Tab alone", async () => {
    await s.tab(sheet, "Play");
    await sheet.getByLabel("Strength", { exact: true }).selectText();
    for (const digit of "012345") {
      await player.keyboard.type("1");
      if (digit === "2") await wound();
      await player.keyboard.type(digit);
      await player.keyboard.press("Tab");
    }
    const typed = () => s.valueOf(gm, "Brand", "whitebox.scores").then((scores) => Object.values(scores).sort());
    await expect.poll(typed).toEqual([10, 11, 12, 13, 14, 15]);
  });

  await test.step("the thirtieth item", async () => {
    await s.tab(sheet, "Gear");
    const count = sheet.getByRole("spinbutton", { name: /Sack 30/ });
    const scrolled = () => sheet.getByRole("tabpanel").evaluate(({ scrollTop }) => scrollTop);
    await count.fill("4");
    const top = await scrolled();
    await wound();
    await player.keyboard.type("2");
    await player.keyboard.press("Tab");
    await gm.waitForFunction(() => game.actors.getName("Brand").items.getName("Sack 30").system.quantity === 42);
    await wound();
    await expect(sheet.locator("li", { hasText: "Sack 30" }).getByRole("checkbox")).toBeFocused();
    expect(top).toBeGreaterThan(0);
    expect(await scrolled()).toBe(top);
  });
  await s.expectHp(gm, "Brand").toBe(22);
});

test("a window shows a change that came while it was opening", async ({ table }) => {
  await s.startWith(table, [s.BRAND]);
  const gm = await table.join("Gamemaster");
  // The window has its figures by the time that its frame's template is drawn, and only then is the actor renamed.
  await gm.evaluate(() => {
    const { prototype } = foundry.applications.api.ApplicationV2;
    const { _preRender } = prototype;
    prototype._preRender = async function (...given) {
      if (this.id.includes("party")) {
        prototype._preRender = _preRender;
        await game.actors.getName("Brand").update({ name: "Brand the Bold" });
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return _preRender.apply(this, given);
    };
  });
  await s.button(await host.showTab(gm, "Actors"), "Party").click();
  await expect(gm.locator(".hb-window")).toContainText("Brand the Bold");
});
