import * as s from "../scenarios/support.ts";
import * as host from "../support/host.ts";
import * as map from "../support/map.ts";
import { expect, test } from "../support/table.ts";
import { stepsFor, TITLE } from "./adventure-steps.ts";

const PLAYERS = ["Player 1", "Player 2", "Player 3"];

test("a GM and three players take the starter adventure from the town and back @tour", async ({ table }) => {
  const data = test.info().outputPath("data");
  await table.start({
    data,
    world: { users: [{ name: "Gamemaster", role: "gamemaster" }, ...PLAYERS.map((name) => ({ name }))] },
  });
  test.setTimeout(600_000);
  const [gm, caster, fighter, cleric] = await s.joinAll(table, "Gamemaster", ...PLAYERS);
  const {
    party,
    dialog,
    press,
    openParty,
    sheetOf,
    itemsOf,
    march,
    openDoor,
    place,
    cast,
    fightAt,
    gains,
    takeHoard,
    passMilestone,
  } = stepsFor(table, [gm, caster, fighter, cleric]);

  await test.step("the welcome card offers it, and every button in it can be read", async () => {
    await s.button(gm, "Open the starter adventure").click();
    await s.button(gm, "Import Adventure").click();
    await expect(host.notifications(gm)).toContainText([`Imported ${TITLE}`]);
    await host.entryMenu(gm, TITLE, "Activate", "Scenes");
    const counts = await gm.evaluate(async () => {
      const text = game.journal.contents[0].pages.map((page) => page.text.content).join("");
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
      return [text.match(/\[\[\/(?!r |gmr )/g).length, html.match(/hb-inline/g).length, canvas.scene.notes.size];
    });
    expect(counts).toEqual([counts[0], counts[0], 10]);
  });

  await test.step("characters are given out, a soldier is hired, and the quest begins", async () => {
    await press("Running it", "Give out characters");
    for (const [index, name] of ["Mira", "Brand", "Oswin"].entries())
      await dialog("Give out characters").getByLabel(name).selectOption({ label: PLAYERS[index] });
    await dialog("Give out characters").locator("button[type=submit]").first().click();
    await openParty();
    await s.button(party, "Recruit").click();
    await dialog("Recruit").getByLabel("Who hires").selectOption({ label: "Brand" });
    await dialog("Recruit").getByLabel("Who is asked").selectOption("soldier");
    await dialog("Recruit").getByLabel(/^Name/).fill("Dob");
    await table.script(gm, [3, 4]);
    await s.button(dialog("Recruit"), "OK").click();
    await s.button(gm, "Agree: Hireling, 8 gp a week").click();
    await expect(party.locator(".hb-party-henchman")).toContainText("Dob");
    await s.tab(party, "Marching order");
    await s.button(party, "Move Brand forward").click();
    await table.screenshot(party, "party-order");
    await press("Nettle Cross", /^Start the quest/);
    await expect(host.lastMessage(caster)).toContainText(TITLE);
  });

  await test.step("the sentries are placed, and the fight begins", async () => {
    const journal = await press("2. The cloakroom", "2 × Kobold");
    await expect(gm.locator(".hb-picker")).toBeVisible();
    await table.screenshot(gm, "adventure-placing");
    await host.closeWindow(journal);
    await map.clickCell(gm, [6, 13]);
    await expect(host.combatant(gm, "Kobold 2")).toBeVisible();
    expect(await map.cellOf(gm, "Kobold 1")).toEqual([6, 13]);
    await s.upkeepHasRun(gm, 1);
    await table.screenshot(gm, "adventure-map");
  });

  await test.step("Brand dies, and his heir takes over", async () => {
    await s.type((await host.openSheet(fighter, "Brand")).locator(".hb-hp input[name='system.hp.value']"), "=-9");
    await openParty();
    const gold =
      (await s.valueOf(gm, "Brand", "whitebox.coins.gp")) + (await s.valueOf(gm, "Ysolde", "whitebox.coins.gp"));
    await s.button(party, "Heir to Brand").click();
    await dialog("Heir to Brand").getByRole("combobox").selectOption({ label: "Ysolde" });
    await s.button(dialog("Heir to Brand"), "OK").click();
    await s.expectValue(fighter, "Ysolde", "whitebox.coins.gp").toBe(gold);
    await expect
      .poll(() => fighter.evaluate(() => [game.user.character.name, game.actors.getName("Dob").isOwner]))
      .toEqual(["Ysolde", true]);
    await s.expectValue(gm, "Ysolde", "tempo.points").toBeGreaterThan(0);
    await table.screenshot(party, "party-members");
    await s.tab(party, "Marching order");
    await expect(party.locator(".hb-party-marcher").first()).toContainText("Ysolde");
    await host.closeWindows(fighter);
    await expect(map.piece(fighter, "Ysolde")).toBeVisible();
  });

  await test.step("by torchlight, the sentries fall", async () => {
    for (const page of [caster, cleric]) await s.button(page, "My Sheet").click();
    await s.tab(sheetOf("Oswin"), "Gear");
    await s.button(sheetOf("Oswin"), /^Light/).click();
    await s.tab(sheetOf("Oswin"), "Play");
    await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Oswin").light.dim)).toBeGreaterThan(0);
    await openDoor([6, 15], [6, 14]);
    await march(
      [
        [6, 15],
        [6, 14],
      ],
      [
        [7, 14],
        [8, 14],
        [5, 14],
      ],
    );
    await fightAt([6, 13]);
    await takeHoard("2. The cloakroom");
    await passMilestone("2. The cloakroom");
  });

  await test.step("a Club fells the chief on his barrel", async () => {
    await openDoor([6, 12], [6, 11]);
    await march(
      [
        [6, 13],
        [6, 9],
      ],
      [
        [6, 8],
        [7, 9],
        [5, 9],
      ],
    );
    await place("4. The kobolds' den", /Goblin/, [6, 6]);
    await cast("8C", "Goblin", [6, 6, 6, 6, 6, 1]);
    await s.expectHp(gm, "Goblin").toBeLessThan(1);
    await table.screenshot(caster, "adventure-den");
    await fightAt([6, 7]);
    await takeHoard("4. The kobolds' den", "Torches");
    await passMilestone("4. The kobolds' den");
  });

  await test.step("Wren is found, and the cistern's grating bites a hand that a Heart mends", async () => {
    await openDoor([4, 6], [3, 6]);
    await map.walk(cleric, "Oswin", [4, 6], [3, 6], [4, 6]);
    await gains("Mira", "whitebox.xp", () => press("5. The larder", /200/));
    await passMilestone("5. The larder");
    await openDoor([8, 13], [9, 13]);
    await march(
      [
        [6, 9],
        [6, 13],
        [9, 13],
      ],
      [
        [10, 13],
        [9, 12],
        [9, 14],
      ],
    );
    await host.selectToken(gm, "Oswin");
    await table.script(gm, [2, 2]);
    await press("3. The cistern", "The grating snaps shut");
    await s.expectHp(gm, "Oswin").toBe(6);
    await gains("Oswin", "hp.value", () => cast("5H", "Oswin", [3, 3]));
    await takeHoard("3. The cistern");
  });

  await test.step("a Spade pushes a rat, and the robber's sword will not be put down", async () => {
    await openDoor([12, 13], [13, 13]);
    await march(
      [
        [9, 13],
        [14, 13],
        [14, 11],
      ],
      [
        [14, 10],
        [15, 11],
        [13, 11],
      ],
    );
    await place("6. The millrace", /Giant Rat/, [14, 9]);
    await cast("2S", "Giant Rat 1", [6, 6, 3, 1]);
    await s.button(caster, "Move Giant Rat 1").click();
    await expect(caster.locator(".hb-picker")).toBeVisible();
    await map.clickCell(caster, [13, 10]);
    await expect.poll(() => map.cellOf(gm, "Giant Rat 1")).toEqual([13, 10]);
    await fightAt([14, 9]);
    await takeHoard("6. The millrace", "Cursed sword");
    await s.tab(sheetOf("Oswin"), "Gear");
    const ready = sheetOf("Oswin")
      .locator(".hb-row", { has: cleric.getByText("Unidentified") })
      .getByLabel("Ready");
    await ready.click();
    await expect(ready).toBeChecked();
    await ready.click();
    await expect(host.notifications(cleric).last()).toContainText("cannot let go");
    expect(await s.mentions(cleric, /Cursed sword/)).toEqual([]);
    await s.tab(sheetOf("Oswin"), "Play");
    await passMilestone("6. The millrace");
  });

  await test.step("a Diamond holds the passage against the dead", async () => {
    await march(
      [[14, 9]],
      [
        [14, 7],
        [15, 9],
        [14, 8],
      ],
    );
    await openDoor([14, 5], [14, 4]);
    await place("8. The ossuary", /Skeleton/, [14, 3]);
    await cast("3D", null, [6, 6, 6]);
    await s.button(caster, "Paint the barrier").click();
    await expect(caster.locator(".hb-picker")).toBeVisible();
    await map.clickCell(caster, [14, 6]);
    await s.button(caster.locator(".hb-picker"), "Done").click();
    await expect.poll(() => map.highlights(gm, "housebox.zones")).toHaveLength(1);
    await map.dragToken(gm, "Skeleton 1", [14, 9]);
    await expect(host.lastMessage(cleric)).toContainText("Skeleton 1 stops at the barrier");
    await table.screenshot(gm, "adventure-passage");
    await fightAt([14, 6]);
    await takeHoard("8. The ossuary", "Potion of healing");
    await passMilestone("8. The ossuary");
  });

  await test.step("Odo wins the cut and loses the fight, and the needle finds a finger", async () => {
    await openDoor([12, 3], [11, 3]);
    await march(
      [
        [14, 3],
        [11, 3],
      ],
      [
        [8, 3],
        [10, 4],
        [10, 3],
      ],
    );
    await place("9. The last table", /Ghoul/, [7, 3]);
    await fightAt([7, 3]);
    await takeHoard("9. The last table", "Ring of protection");
    await passMilestone("9. The last table");
    await host.selectToken(gm, "Oswin");
    await table.script(gm, [1]);
    await press("10. The bank", /secret doors/i);
    await expect(host.lastMessage(gm)).toContainText("Oswin");
    await s.button(cleric, "Oswin: light another").click();
    await host.closeWindows(gm);
    await s.button(gm, "Open secret door").click();
    await map.walk(cleric, "Oswin", [6, 1], [5, 1]);
    await table.script(gm, [2, 1]);
    await press("10. The bank", "The needle");
    await expect(s.button(sheetOf("Oswin"), /^End.*Poisoned/)).toBeVisible();
  });

  await test.step("the tomb's own wanderers come", async () => {
    await openParty();
    await table.script(gm, [3, 2]);
    await s.button(party, /Wandering monster/).click();
    await expect(host.lastMessage(gm)).toContainText(/2 ×\s+Giant Rat/);
    await expect(s.button(host.lastMessage(gm), "Start a fight")).toBeVisible();
  });

  await test.step("the bank is shared out", async () => {
    await takeHoard("10. The bank", "Glowing sword");
    await s.expectValue(gm, "Oswin", "whitebox.xp").toBeGreaterThan(1499);
  });

  await test.step("at home the miller pays, a sword is revealed, and a week in town pays the soldier", async () => {
    await s.button(host.token(gm, "Oswin"), "Select Oswin").click();
    await gains("Mira", "whitebox.coins.gp", () => press("Home again", /100 gp/));
    await host.closeWindows(gm);
    const sheet = await host.openSheet(gm, "Oswin");
    await s.tab(sheet, "Gear");
    await s.button(sheet.locator(".hb-row", { hasText: "Glowing sword" }), "Reveal").click();
    await expect.poll(() => itemsOf("Oswin")).toContain("Glowing sword +1");
    await openParty("Clock");
    await s.button(party, "Days in town").click();
    await dialog("Days in town").getByLabel("Days").fill("7");
    await s.button(dialog("Days in town"), "OK").click();
    await expect(host.lastMessage(gm)).toContainText("Pays Dob");
    await s.button(party, "End Quest").click();
    await expect(host.lastMessage(caster)).toContainText("The quest ends");
  });

  await test.step("after a restart, the cleric takes his level", async () => {
    await table.restart(data);
    const player = await table.join("Player 3");
    await s.button(host.appWindow(player, "Oswin"), "Level up").click();
    await s.button(host.appWindow(player, "Level up"), /reach level 2/).click();
    await s.expectValue(player, "Oswin", "level").toBe(2);
  });
});
