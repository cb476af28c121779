import { RULESETS } from "./support/rulesets.ts";
import * as host from "./support/host.ts";
import { expect, test } from "./support/table.ts";

test.use({ setup: { world: "whitebox" } });

/** The world, less the stamps that any write leaves. */
function worldOf(table) {
  return JSON.parse(JSON.stringify(table.server.world, (key, value) => (key === "_stats" ? undefined : value)));
}

async function open(gm) {
  await host.openSettingsMenu(gm, "Check this Foundry");
  return host.appWindow(gm, "Self-check");
}

async function run(window) {
  await window.getByRole("button", { name: "Run the self-check" }).click();
  await expect(window.getByRole("status")).toContainText("passed", { timeout: 90_000 });
  const report = await window.getByLabel("Report").inputValue();
  return { report, problems: report.split("\n").filter((line) => /^(failed|skipped) /.test(line)) };
}

for (const { id } of RULESETS) {
  test(`the self-check passes in ${id}, and leaves the world as it was`, async ({ table }) => {
    await table.start({ settings: { "housebox.ruleset": id, "housebox.dataVersion": 1 } });
    const gm = await table.join("Gamemaster");
    const loaded = () =>
      gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("self-check")));
    expect(await loaded()).toBe(false);
    const window = await open(gm);
    expect(await loaded()).toBe(true);
    const before = worldOf(table);
    const { report, problems } = await run(window);
    expect(problems).toEqual([]);
    expect(report).toContain(`on Foundry ${table.generation}.`);
    expect(report).toContain(`Game: ${id}`);
    expect(report).toContain("passed round");
    expect(worldOf(table)).toEqual(before);
  });
}

test("the self-check names each broken behaviour, and still clears up", async ({ table }) => {
  table.allowError(/Broken on purpose/);
  const gm = await table.join("Gamemaster");
  const window = await open(gm);
  // What a run that crashed would have left.
  const before = worldOf(table);
  await gm.evaluate(async () => {
    await Actor.create({ name: "Left over", type: "monster", flags: { housebox: { selfCheck: true } } });
    const update = Actor.prototype.update;
    Actor.prototype.update = function ({ items: _dropped, ...changes }, options) {
      return update.call(this, changes, options);
    };
    CONFIG.TextEditor.enrichers.length = 0;
    ChatMessage.applyMode = ChatMessage.applyRollMode = (data) => data;
    Combat.prototype.previousRound = () => Promise.reject(new Error("Broken on purpose"));
  });
  const { report, problems } = await run(window);
  expect(problems.map((line) => line.split(":")[0])).toEqual(
    ["items", "rollModes", "inline", "round"].map((key) => `failed ${key}`),
  );
  expect(report).toContain("failed round: Broken on purpose");
  expect(worldOf(table)).toEqual(before);
  await table.screenshot(window, "self-check");

  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await window.getByRole("button", { name: "Copy the report" }).click();
  await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(report);
});

test("the self-check leaves a fight that is under way alone, and shows players nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await host.trackerButton(gm, "Begin Combat");
  await expect.poll(() => player.evaluate(() => game.combat.getFlag("housebox", "progress")?.round)).toBe(1);
  await player.evaluate(() => {
    globalThis.seen = [];
    Hooks.on("createChatMessage", (message) => message.visible && globalThis.seen.push(message.system.card));
  });
  const window = await open(gm);
  const before = worldOf(table);
  expect((await run(window)).problems).toEqual(["skipped round: A fight is under way. End it to test this."]);
  expect(worldOf(table)).toEqual(before);
  expect(await player.evaluate(() => globalThis.seen)).toEqual([]);
});
