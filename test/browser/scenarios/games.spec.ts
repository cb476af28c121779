/** The accidents that each game's own code could cause, tried in every game. */
import { splitLedger } from "../../../src/engine/writes/receipts.ts";
import { RULESETS } from "../support/rulesets.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { GAMES } from "./games.ts";
import * as s from "./support.ts";

const READERS = {
  "Public Roll": ["Gamemaster", "Player 1", "Player 2"],
  "Private GM Roll": ["Gamemaster", "Player 1"],
  "Blind GM Roll": ["Gamemaster"],
  "Self Roll": ["Player 1"],
} as const;

const actionsOn = (card) => card.locator("button[data-hb-act]");

/** Everything that a page shows of the messages after the first few, once it has drawn one that came later still. */
async function shownAfter(page, count, marker) {
  await expect(host.lastMessage(page)).toContainText(marker);
  const contents = host.messages(page).locator(".message-content");
  return (await contents.evaluateAll((all) => all.map(({ innerHTML }) => innerHTML))).slice(count, -1);
}

test("every game is in the table of games", () => {
  expect(GAMES.map(({ id }) => id).sort()).toEqual(RULESETS.map(({ id }) => id).sort());
});

for (const { id, hero, foe, hit, miss = [2], aimed, rolls, attack: how = {} } of GAMES) {
  test.describe(id, () => {
    test.use({ setup: { world: id } });

    const attack = (page, who, ...targets) => s.run(page, `${id}.attack`, who, { ...how, targets });

    test("a slow connection changes no number, and a hit that comes meanwhile lands", async ({ table }) => {
      const [gm, player] = await s.joinAll(table, "Gamemaster", "Player 1");
      await s.edit(gm, foe, { "system.hp": { value: 99, max: 99 } });
      const numbers = () => gm.evaluate(() => game.actors.map(({ system }) => [system.hp, system.derived]));
      const before = await numbers();
      let arrive;
      const arrived = new Promise((resolve) => (arrive = resolve));
      await gm.route("**/chunks/script-*", (route) => arrived.then(() => route.continue()));
      await gm.reload({ waitUntil: "commit" });
      await gm.waitForFunction(() => globalThis.game?.messages);
      expect(await numbers()).toEqual(before);

      const cards = table.server.world.messages.length;
      await table.script(player, hit);
      const attacked = attack(player, hero, foe);
      await expect.poll(() => table.server.world.messages.length).toBeGreaterThan(cards);
      arrive();
      await attacked;
      await expect(gm.locator('.chat-log .hb-change[data-state="applied"]').first()).toBeVisible();
      await expect(gm.locator('.chat-log .hb-change[data-state="pending"]')).toHaveCount(0);
    });

    test("secret rolls and hidden monsters stay secret", async ({ table }) => {
      const names = READERS["Public Roll"];
      const pages = await s.joinAll(table, ...names);
      const [gm, roller] = pages;
      // Under any mode the GM gets what changes another's creature, and a check whose roller cannot be sure of it.
      const isForGM = (card) => [foe, "Three of Diamonds", "Perception"].some((words) => card.includes(words));
      async function mark(words) {
        await gm.evaluate((content) => ChatMessage.create({ content }).then(Boolean), words);
        for (const page of pages) await expect(host.lastMessage(page)).toContainText(words);
        return Promise.all(pages.map((page) => host.messages(page).count()));
      }
      await s.edit(gm, foe, { "system.hp": { value: 99, max: 99 } });
      let counts = await mark("Begin");

      for (const [mode, readers] of Object.entries(READERS)) {
        await test.step(mode, async () => {
          await host.setRollMode(roller, mode);
          for (const [action, args] of rolls) {
            if (args?.card) await s.edit(gm, hero, { "system.cards": { hand: [args.card], play: [], discards: [] } });
            expect(await s.run(roller, action, hero, args), action).not.toBeNull();
          }
          await table.script(roller, aimed ? [20, 4] : hit);
          const card = await attack(roller, hero, ...(aimed ? [foe] : []));

          // Whoever follows a card up is rolling in public, so only the card itself can pass its mode on.
          await host.setRollMode(roller, "Public Roll");
          const reader = pages[names.indexOf(readers[0])];
          if (!aimed || reader === gm) {
            if (aimed) await table.script(reader, miss);
            else await s.target(reader, foe);
            const posted = table.server.world.messages.length;
            await actionsOn(s.cardOf(reader, card)).first().click();
            await expect.poll(() => table.server.world.messages.length).toBeGreaterThan(posted);
          }

          const from = counts;
          counts = await mark(`End of ${mode}`);
          for (const [index, page] of pages.entries()) {
            const shown = await shownAfter(page, from[index], mode);
            if (readers.includes(names[index])) expect(shown.join(), names[index]).toContain("hb-roll-total");
            else if (page === gm)
              expect(shown.filter((card) => card.includes("hb-card") && !isForGM(card))).toEqual([]);
            else expect(shown.join("").replace("<p>Draw</p>", ""), names[index]).toBe("");
          }
        });
      }

      await test.step("a hidden monster fights for two rounds, and is attacked by the GM", async () => {
        await gm.evaluate(async (name) => {
          const combatant = game.combat.combatants.find((each) => each.name === name);
          await (combatant.token ?? combatant.actor).update({ name: "Lurker" });
          await combatant.token?.update({ hidden: true });
          await combatant.update({ hidden: true, initiative: null });
        }, foe);
        for (const round of [1, 2]) {
          await gm.evaluate((first) => game.combat[first ? "startCombat" : "nextRound"]().then(Boolean), round === 1);
          await s.roundHasBegun(gm, round);
        }
        await table.script(gm, miss);
        expect(await attack(gm, "Lurker", hero)).not.toBeNull();
        await table.script(gm, hit);
        expect(await attack(gm, hero, "Lurker")).not.toBeNull();
        const from = counts;
        await mark("The end");
        expect((await shownAfter(gm, from[0], "The end")).join()).toContain("Lurker");
        for (const page of pages.slice(1)) expect(await s.mentions(page, /Lurker/)).toEqual([]);
      });
    });

    test("effects, second thoughts, rewinds and deletions do no harm", async ({ table }) => {
      const gm = await table.join("Gamemaster");
      const sheet = await host.openSheet(gm, hero);

      await test.step("every input shows its stored number under an effect", async () => {
        for (const tab of await sheet.getByRole("tab").all()) {
          await tab.click();
          await expect(tab).toHaveAttribute("aria-selected", "true");
          const compounded = await gm.evaluate(async (name) => {
            const actor = game.actors.getName(name);
            const inputs = () =>
              [...actor.sheet.element.querySelectorAll('[role="spinbutton"][name^="system."]')]
                .filter((input) => input.value !== "" && !input.closest("[data-item-id]"))
                .map(({ name, value }) => [name, value]);
            const before = new Map(inputs());
            const isV14 = game.release.generation >= 14;
            const changes = [...before.keys()].map((key) => ({
              key,
              value: "1",
              ...(isV14 ? { type: "add" } : { mode: 2 }),
            }));
            const data = { name: "Boon", ...(isV14 ? { system: { changes } } : { changes }) };
            const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
            const applied = Object.keys(foundry.utils.flattenObject(actor.overrides)).length > 0;
            await actor.sheet.render();
            const moved = inputs().filter(([name, value]) => before.has(name) && before.get(name) !== value);
            await effect.delete();
            await actor.sheet.render();
            return applied === before.size > 0 ? moved : "The effect did not apply.";
          }, hero);
          expect.soft(compounded, await tab.innerText()).toEqual([]);
        }
        await s.tab(sheet, "Play");
      });

      await test.step("Escape calls an attack off, and the button works again", async () => {
        const before = table.server.writes.length;
        const dialog = gm.locator(".hb-dialog");
        for (const _ of [1, 2]) {
          await s.attackButton(sheet, id).click({ modifiers: ["Shift"] });
          await dialog.getByRole("button", { name: "Cancel" }).press("Escape");
          await expect(dialog).toHaveCount(0);
        }
        expect(table.server.writes.slice(before)).toEqual([]);
        await host.closeWindows(gm);
      });

      await test.step("a round that is stepped back over comes back as it was", async () => {
        await host.trackerButton(gm, "Begin Combat");
        await s.roundHasBegun(gm, 1);
        await host.trackerButton(gm, "Next Round");
        await s.roundHasBegun(gm, 2);
        const figures = () =>
          gm
            .evaluate(() => game.combat.turns.map(({ actor }) => actor.system.toObject()))
            .then((systems) => systems.map((system) => splitLedger(system)[1]));
        const before = await figures();
        const order = () => gm.evaluate(() => game.combat.turns.map(({ name, initiative }) => [name, initiative]));
        const rolled = await order();
        for (const reloads of [false, true]) {
          await host.trackerButton(gm, "Previous Round");
          await s.roundHasBegun(gm, 1);
          if (reloads) await table.reload(gm);
          await host.trackerButton(gm, "Next Round");
          await s.roundHasBegun(gm, 2);
        }
        expect([await order(), await figures()]).toEqual([rolled, before]);
        await host.trackerButton(gm, "Next Round");
        await s.roundHasBegun(gm, 3);
      });

      await test.step("a card's damage lands after its weapon and its attacker are deleted", async () => {
        await gm.evaluate(() => game.combat.delete().then(Boolean));
        await table.script(gm, hit);
        const card = s.cardOf(gm, await attack(gm, hero, ...(aimed ? [foe] : [])));
        await gm.evaluate((name) => game.actors.getName(name).delete().then(Boolean), hero);
        await s.enterFight(gm);
        if (!aimed) await s.target(gm, foe);
        const health = aimed ? `${id}.ouchies` : "hp.value";
        const before = await s.valueOf(gm, foe, health);
        await (aimed ? s.button(card, "×2 Double") : actionsOn(card).first()).click();
        await s.expectValue(gm, foe, health).not.toBe(before);
      });

      await test.step("with no scene and no canvas, monsters alone fight on though one is deleted", async () => {
        await gm.evaluate(async () => {
          await game.combat.delete();
          await game.scenes.active?.delete();
          canvas.tokens = undefined;
        });
        await s.enterFight(gm);
        await gm.evaluate(
          (name) =>
            game.actors
              .find((each) => each.type === "monster" && each.name !== name)
              .delete()
              .then(Boolean),
          foe,
        );
        await host.trackerButton(gm, "Begin Combat");
        await s.roundHasBegun(gm, 1);
        await host.trackerButton(gm, "Next Round");
        await s.roundHasBegun(gm, 2);
        const count = await host.messages(gm).count();
        await s.attackButton(await host.openSheet(gm, foe), id).click();
        await expect.poll(() => host.messages(gm).count()).toBeGreaterThan(count);
        await expect(host.lastMessage(gm).locator(".hb-roll-total").first()).toBeVisible();
        await expect(host.notifications(gm)).toHaveCount(0);
      });
    });
  });
}
