import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { chat, held, press, startWith, SURE } from "./support.ts";

test("a shared after-effect shows on its holder's sheet, and ends when its caster dies", async ({ table }) => {
  await startWith(table, { hand: ["KD"] });
  const gm = await table.join("Gamemaster");
  const mira = await table.join("Player 1");
  const sheet = host.appWindow(await table.join("Player 2"), "Brand");
  const gifts = sheet.locator(".hb-card-gifts");
  const ac = sheet.locator(".hb-stat", { hasText: /\bAC\b/ }).locator(".hb-stat-value");

  await host.target(mira, "Brand");
  await table.script(mira, SURE);
  await held(mira, "KD").locator(".hb-cast").click();
  await expect(gifts).toContainText("Spells on you");
  await expect(ac).toHaveText("13");
  await table.screenshot(sheet, "cards-gifts");

  await gm.evaluate(async () => void (await game.actors.getName("Mira").modifyTokenAttribute("hp", -50, true, true)));
  await expect(chat(mira)).toContainText("Mira's spells die with them");
  await expect(ac).toHaveText("10");
  await expect(gifts).toHaveCount(0);

  await press(chat(gm).locator(".hb-card", { hasText: "50 damage" }), "Undo");
  await expect(ac).toHaveText("13");
  await press(gifts, "Leave");
  await expect(ac).toHaveText("10");
  await expect(gifts).toHaveCount(0);
});
