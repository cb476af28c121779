/** The things that a GM and three players do again and again in the starter adventure. */
import * as s from "../scenarios/support.ts";
import * as host from "../support/host.ts";
import * as map from "../support/map.ts";
import { expect } from "../support/table.ts";

export const TITLE = "The Gambler's Tomb";

export function stepsFor(table, [gm, caster, fighter, cleric]) {
  const party = host.appWindow(gm, "Party");
  const dialog = (title: string | RegExp) => host.appWindow(gm, title);

  /** Clicks a button on one of the journal's pages, and clears the map. */
  async function press(page: string, label: string | RegExp) {
    await host.closeWindows(gm);
    const journal = await host.openSheet(gm, TITLE, "Journal");
    await host.showTab(gm, "Chat and Combat");
    await journal.getByRole("navigation").getByText(page).click();
    await s.button(journal, label).click();
    return journal;
  }
  async function openParty(tab = "Members") {
    await host.closeWindows(gm);
    await s.button(await host.showTab(gm, "Actors"), "Party").click();
    await host.showTab(gm, "Chat and Combat");
    await s.tab(party, tab);
  }

  const heroes = { Mira: caster, Ysolde: fighter, Oswin: cleric };
  const sheetOf = (name: string) => host.appWindow(heroes[name], name);
  const isDown = async (name: string) => (await s.valueOf(gm, name, "hp.value")) <= 0;
  const itemsOf = (name: string) =>
    gm.evaluate((name) => game.actors.getName(name).items.map((item) => item.name), name);

  /** The three walk one after another along a route, each to a place of their own. */
  async function march(route: map.Cell[], places: map.Cell[]) {
    for (const [index, name] of ["Oswin", "Ysolde", "Mira"].entries())
      await map.walk(heroes[name], name, ...route, places[index]);
  }
  async function openDoor(one: map.Cell, other: map.Cell) {
    const open = () => gm.evaluate(() => canvas.scene.walls.filter(({ ds }) => ds === 1).length);
    const before = await open();
    await host.closeWindows(gm);
    await map.clickDoor(gm, one, other);
    await expect.poll(open).toBe(before + 1);
  }
  async function place(page: string, label: string | RegExp, cell: map.Cell) {
    const journal = await press(page, label);
    await expect(gm.locator(".hb-picker")).toBeVisible();
    await host.closeWindow(journal);
    await map.clickCell(gm, cell);
    await s.upkeepHasRun(gm, 1);
  }
  async function cast(code: string, target: string | null, dice: number[]) {
    // The quest's own deal is left to chance, so the card is put in her hand.
    await s.edit(gm, "Mira", { "system.cards.hand": [code] });
    await host.target(caster, ...(target ? [target] : []));
    await table.script(caster, [6, 6, ...dice]);
    await s.held(caster, code).locator(".hb-cast").first().click();
    await expect(s.held(caster, code)).toHaveCount(0);
  }
  /** Each foe who is still up comes to one cell, where Oswin strikes it down. Then the fight's experience is awarded. */
  async function fightAt(...route: map.Cell[]) {
    const foes = await gm.evaluate(() =>
      game.combat.combatants
        .filter(({ actor }) => actor.type === "monster" && !actor.hasPlayerOwner)
        .map(({ name }) => name),
    );
    for (const foe of foes) {
      if (await isDown(foe)) continue;
      await map.walk(gm, foe, ...route);
      await host.target(cleric, foe);
      while (!(await isDown(foe))) {
        const before = await s.valueOf(gm, foe, "hp.value");
        await table.script(cleric, [19, 6]);
        await s.button(sheetOf("Oswin"), "Mace").click();
        await s.expectHp(gm, foe).toBeLessThan(before);
      }
    }
    for (const page of [caster, cleric]) await host.target(page);
    await host.trackerButton(gm, "End Combat");
    await gains("Oswin", "whitebox.xp", () => s.button(gm, /^Share \d+ XP/).click());
  }
  async function gains(name: string, path: string, act: () => Promise<unknown>) {
    const before = await s.valueOf(gm, name, path);
    await act();
    await s.expectValue(gm, name, path).toBeGreaterThan(before);
  }
  /** The coins are shared, and the things that are named go to Oswin. */
  async function takeHoard(page: string, ...things: string[]) {
    await press(page, /^Hoard/);
    await host.closeWindows(gm);
    await s.button(gm, "Hand over").click();
    for (const thing of things) await dialog("Share out").getByLabel(thing).last().selectOption({ label: "Oswin" });
    await s.button(dialog("Share out"), "Share out").click();
    await expect(dialog("Share out")).toHaveCount(0);
  }
  let milestones = 0;
  async function passMilestone(page: string) {
    await press(page, /milestone/i);
    await expect(s.cardsWith(caster, `Milestone ${++milestones}`)).toHaveCount(1);
    await openParty();
    // The sixth turn has a check for wanderers.
    if (milestones === 6) await table.script(gm, [6]);
    await s.button(party, "Next turn").click();
    await expect(s.cardsWith(gm, `Dungeon turn ${milestones}`)).toHaveCount(1);
    await host.closeWindows(gm);
  }

  return {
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
  };
}
