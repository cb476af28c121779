/** The clicks of Focus, cards, Action Points and quests, in each game that offers them. */
import { RULESETS } from "../support/rulesets.ts";
import { openParty } from "../house-rules/support.ts";
import { FIXED_RUN } from "../support/dice.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { card, press, systemOf, within } from "./count.ts";
import { PLAYS } from "./games.ts";

/** A second hero of each demo, who has Action Points while the first has cards. */
const POINTED = { whitebox: "Brand", lighthack: "Wren", adnd2e: "Sylvane", kim: "Pip", blackbox: "Torvald" };
const ROLL = {
  whitebox: /^Save/,
  lighthack: /^Dexterity save/,
  adnd2e: /^Breath/,
  kim: /^Will/,
  blackbox: "Bare hands",
};

for (const { id, name, hero, foe, first } of PLAYS) {
  const offered = RULESETS.find((game) => game.id === id).options.map(({ module }) => module.id);
  const rules = ["focus", "cards", "tempo", "elements"].filter((rule) => offered.includes(rule));

  test(`${name}: the house rules that it offers keep to their clicks`, async ({ table }) => {
    test.slow();
    const settings = Object.fromEntries(rules.map((rule) => [`housebox.${id}.rules.${rule}`, true]));
    await table.start({ world: id, settings });
    const gm = await table.join("Gamemaster");
    await table.scriptUniform(gm, FIXED_RUN);
    const run = (action, who, args) =>
      gm.evaluate((call) => game.housebox.run(call.action, game.actors.getName(call.who), call.args).then(() => null), {
        action,
        who,
        args,
      });
    const points = async () => (await systemOf(gm, POINTED[id])).tempo.points;

    let party = await openParty(gm);
    await within(2, gm, "start a quest", async () => {
      await press(party, "Start Quest");
      await expect(card(gm, "The quest begins")).toBeVisible();
      await expect.poll(points).toBeGreaterThan(0);
    });
    await host.closeWindows(gm);
    await table.script(gm, id === "kim" ? [] : first.slice(0, 7));
    await host.trackerButton(gm, "Begin Combat");
    await gm.waitForFunction(() => game.combat.getFlag("housebox", "progress")?.round === 1);
    await table.script(gm, []);
    await gm.evaluate(
      (foe) => game.housebox.run("core.target", null, { who: game.combat.combatants.getName(foe).actor.uuid }),
      foe,
    );

    const second = await host.openSheet(gm, POINTED[id]);
    await table.script(gm, [7]);
    await press(second, ROLL[id]);
    await expect(host.lastMessage(gm).locator(".hb-die").first()).toHaveText("7");
    const had = await points();
    await within(1, gm, "reroll for an Action Point", async () => {
      await table.script(gm, [19]);
      await host.lastMessage(gm).getByRole("button", { name: "Reroll" }).first().click();
      await expect(card(gm, "rerolled").locator(".hb-die").first()).toHaveText("19");
      await expect.poll(points).toBe(had - 1);
    });
    await host.closeWindows(gm);

    if (rules.includes("cards")) {
      await run("cards.dealCard", hero, { card: "4C" });
      const sheet = await host.openSheet(gm, hero);
      const focused = async () => (await systemOf(gm, hero)).focus.focused;
      const focus = () =>
        gm.evaluate(
          (hero) =>
            game.actors
              .getName(hero)
              .update({ "system.focus.focused": true })
              .then(() => null),
          hero,
        );
      await focus();
      await within(1, gm, "spend Focus", async () => {
        await expect(sheet).toContainText("Spending gives up");
        await press(sheet, "Guard");
        await expect.poll(focused).toBe(false);
      });
      await within(2, gm, "cast a card whose odds show", async () => {
        await table.script(gm, [6, 6]);
        await press(sheet, /^Cast Four of Clubs: Immediate \d+%/);
        await expect(host.combatant(gm, hero)).toContainText("4♣ Upright");
      });
      await within(1, gm, "roll a round's dice with Next Round, and never twice", async () => {
        const summaries = host.messages(gm).filter({ hasText: "End of round", visible: true });
        await host.trackerButton(gm, "Next Round");
        await expect(summaries).toHaveCount(1);
        await gm.waitForFunction(() => game.combat.getFlag("housebox", "progress").round === 2);
        await gm.evaluate(async () => void (await (await game.combat.previousRound()).nextRound()));
        await expect(summaries).toHaveText([/Taken back/, /4♣ fades on 5–6/]);
      });
      await focus();
      await within(1, gm, "end a fight, which clears Focus and settles the cards", async () => {
        await host.trackerButton(gm, "End Combat");
        await expect.poll(async () => (await systemOf(gm, hero)).cards.play).toEqual([]);
        expect(await focused()).toBe(false);
      });
      await host.closeWindows(gm);
    }

    party = await openParty(gm);
    await within(1, gm, "pass a milestone", async () => {
      await press(party, "Milestone");
      await expect(card(gm, "1 of about 8")).toBeVisible();
    });
    await within(2, gm, "end a quest", async () => {
      await press(party, "End Quest");
      await expect(card(gm, "The quest ends")).toBeVisible();
    });
  });
}
