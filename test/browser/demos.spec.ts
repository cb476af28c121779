import { demoIds, readDemo } from "../../tools/packs/demo.ts";
import { expect, test } from "./support/table.ts";

for (const id of demoIds()) {
  test(`the demo ${id} starts with all its actors valid`, async ({ table }) => {
    const { world } = await table.start({ world: id });
    const gamemaster = readDemo(id).users.find(({ role }) => role === "gamemaster");
    const page = await table.join(gamemaster.name);
    const names = await page.evaluate(() => game.actors.map((actor) => actor.name));
    expect(names).toEqual(world.actors.map(({ name }) => name));
  });
}

test("scripted dice show their faces in order, whatever their size", async ({ table }) => {
  const page = await table.join("Player 1");
  await table.script(page, [17, 1, 6, 4]);
  const totals = await page.evaluate(async () => (await new Roll("1d20 + 2d6").evaluate()).dice.map((d) => d.total));
  expect(totals).toEqual([17, 7]);
  expect(await table.diceLeft(page)).toEqual([4]);
});

test("the fixture notices console errors, exceptions and missing files", async ({ table }) => {
  const page = await table.join("Player 1");
  for (const pattern of [/logged/, /thrown/, /404 .*absent\.svg/]) table.expectError(pattern);
  const thrown = page.waitForEvent("pageerror");
  await page.evaluate(async () => {
    console.error("logged");
    reportError(new Error("thrown"));
    await fetch("systems/housebox/absent.svg");
  });
  await thrown;
});
