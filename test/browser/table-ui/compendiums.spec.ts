import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

test("a GM drags a compendium's monster to the table, imports another and loads a demo world", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const names = () => table.server.world.actors.map(({ name }) => name);
  await host.dragFromPack(gm, "Monsters", "Goblin", gm.locator("#board"));
  await expect(host.token(gm, "Goblin")).toBeVisible();

  const pack = await host.openPack(gm, "Monsters");
  await pack.getByRole("searchbox").fill("gnol");
  await expect(pack.locator("[data-entry-id]")).toHaveCount(1);
  await pack.getByRole("button", { name: "Import Gnoll" }).click();
  await expect(host.notifications(gm, "info")).toHaveText("Imported Gnoll.");
  expect(names()).toEqual(["Goblin", "Gnoll"]);

  const settings = await host.showTab(gm, "Settings");
  await settings.getByLabel("Demo world").selectOption("whitebox");
  await settings.getByRole("button", { name: "Load a demo world" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(host.token(gm, "Mira")).toBeVisible();
  await table.screenshot(gm, "table-demo");
});
