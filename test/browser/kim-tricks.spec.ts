import * as host from "./support/host.ts";
import { active, button, card, health, openLine, pick, place, token, turnTo } from "./support/line.ts";
import { expect, test } from "./support/table.ts";

/** Nobody has a point to spend, so every roll settles at once. */
const poor = { kim: { luck: 0, block: 0 } };

function brawl(system = poor, initiatives = [20, 15, 10, 5, 1]) {
  const tokens = ["ogre", "brunna", "sael", "captain", "guide"];
  return {
    settings: { "housebox.ruleset": "kim" },
    world: {
      users: [
        { name: "Gamemaster", role: "gamemaster" as const },
        { name: "Player 1", character: "brunna" },
      ],
      actors: [
        { id: "brunna", from: "kim-heroes/fighter", system },
        { id: "sael", from: "kim-heroes/wizard", owner: "Player 1", system: poor },
        { id: "captain", from: "kim-foes/orc-captain", system: poor },
        { id: "ogre", from: "kim-foes/ogre", system: poor },
        { id: "guide", from: "kim-foes/orc", name: "Old Guide" },
      ],
      scene: { name: "A ford", tokens },
      combat: { combatants: tokens.map((token, at) => ({ token, initiative: initiatives[at] })) },
    },
  };
}

test("goading, shaking off, tripping, Whirlwind and a coup de grace", async ({ table }) => {
  test.slow();
  await table.start(brawl());
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const [gmLine, line] = [await openLine(gm), await openLine(player)];
  await turnTo(gmLine, "Ogre");
  await host.drag(token(gmLine, "Ogre"), place(gmLine, "Sael"));
  await expect(token(place(line, "Sael"), "Ogre")).toBeVisible();
  await turnTo(gmLine, "Brunna");

  await test.step("Brunna goads the ogre off Sael, and shakes it off with her 5 ft chip", async () => {
    await pick(line, "Ogre");
    await table.script(player, [15]);
    await button(line, /^Goad/).click();
    await expect(card(player)).toContainText("Ogre turns on Brunna");
    await expect(token(place(line, "Brunna"), "Ogre")).toBeVisible();
    await table.screenshot(player, "kim-goad");
    await button(line, "Shake off Ogre 5 ft").click();
    await expect(token(place(line, "Ogre"), "Ogre")).toBeVisible();
    await expect(active(line, "Brunna")).toHaveCount(2);
  });

  await test.step("Whirlwind strikes each card once, and the engaged one again", async () => {
    await host.drag(token(line, "Brunna"), place(line, "Orc captain"));
    await expect(token(place(line, "Orc captain"), "Brunna")).toBeVisible();
    await button(line, "Area").click();
    await pick(line, "Ogre");
    await pick(line, "Orc captain");
    await table.script(player, [1, 1, 1]);
    await button(line, /^Whirlwind/).click();
    await expect(card(player)).toContainText("3 of 3");
    await expect(card(player)).toContainText("Orc captain");
  });

  await test.step("an announced area gives each one caught a save", async () => {
    await button(line, /^Announce/).click();
    await expect(button(card(gm), /^Reflex save/)).toHaveCount(3);
    await expect(button(card(player), /^Reflex save/)).toHaveCount(1);
    await table.screenshot(card(gm), "kim-announce");
    await button(card(player), "Reflex save: Brunna").click();
    await expect(card(player)).toContainText("Reflex save");
    await expect(card(player)).not.toContainText("Area of effect");
    await button(line, "Area").click();
  });

  await test.step("a trip is Strength against Strength, with the card that she is on", async () => {
    const sheet = await host.openSheet(player, "Brunna");
    await host.showTab(player, "Chat and Combat");
    await table.script(player, [15, 3]);
    await button(sheet, "Trip").click();
    await expect(card(player).locator(".hb-verdict").first()).toHaveText("Brunna wins");
    await expect(place(gmLine, "Orc captain")).toContainText("Prone");
    await table.screenshot(player, "kim-trip");
    await host.closeWindow(sheet);
  });

  await test.step("a coup de grace deals full damage with each attack", async () => {
    await gm.evaluate(async () => {
      await game.combat.combatants.getName("Orc captain").actor.toggleStatusEffect("helpless");
    });
    await pick(line, "Orc captain");
    await table.script(player, [1, 1]);
    await button(line, /^Coup de grace/).click();
    await expect.poll(() => table.diceLeft(player)).toEqual([]);
    // Twice the waraxe's 10 and her Strength of +3.
    await expect(health(gmLine, "Orc captain")).toHaveText("19/45");
    await table.screenshot(card(player), "kim-coup");
  });
});

test("Luck on initiative, a neutral's token, and numbers that outlast reinforcements", async ({ table }) => {
  await table.start(brawl({ kim: { luck: 3, block: 0 } }, []));
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const [gmLine, line] = [await openLine(gm), await openLine(player)];
  const count = place(line, "Brunna").locator(".hb-board-count");
  await table.script(gm, [10, 10, 10, 10, 10]);
  await button(gmLine, "Roll initiative").click();
  await expect(count).toHaveText(/\d/);
  const rolled = Number(await count.textContent());

  await table.script(player, [6]);
  await button(card(player), "Spend Luck: Brunna").click();
  await expect(count).toHaveText(String(rolled + 6));
  await expect(line.getByRole("listitem").first()).toHaveAccessibleName("Brunna");
  await table.screenshot(card(player), "kim-initiative");
  await button(card(player), "Undo").click();
  await expect(count).toHaveText(String(rolled));
  expect(await player.evaluate(() => game.user.character.system.kim.luck)).toBe(3);

  await button(gmLine, "Begin the fight").click();
  await expect(button(line, "5 ft chip, Active")).toHaveCount(1);
  await gm.evaluate(async () => {
    for (const [name, prototypeToken] of Object.entries({ Archer: {}, "Ferry Man": { disposition: 0 } })) {
      const { id } = await Actor.create({ name, type: "monster", prototypeToken });
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id }]);
    }
  });
  await expect(token(line, "Archer")).toHaveText("4");
  await expect(token(line, "Ogre")).toHaveText("1");
  await expect(place(line, "Ferry Man")).toHaveAttribute("data-side", "neutral");
  await expect(token(line, "Ferry Man")).toHaveText("FM");
  await table.screenshot(line, "kim-neutral");
});

test("Luck on initiative that Begin rolled and on a borrowed save, and a latecomer", async ({ table }) => {
  const { world, settings } = brawl({ kim: { luck: 3, block: 0 } }, [20, undefined, 15, 14, 1]);
  await table.start({ world, settings: { ...settings, "housebox.kim.rules.fumbles": true } });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const line = await openLine(player);
  const status = line.getByRole("status");
  await table.script(gm, [12]);
  await host.trackerButton(gm, "Begin Combat");
  await expect(active(line, "Ogre")).toHaveCount(4);
  await table.script(player, [6]);
  await button(card(player), "Spend Luck: Brunna").click();
  await expect(line.getByRole("listitem").nth(1)).toHaveAccessibleName("Brunna");
  await expect(status).toHaveText("Ogre’s turn");
  await host.trackerButton(gm, "Next Turn");
  await expect(active(line, "Brunna")).toHaveCount(3);

  await pick(line, "Ogre");
  await table.script(player, [1, 10, 2]);
  await button(line, /^Charge/).click();
  await button(card(player), "Spend Luck: Brunna").click();
  await expect(card(player)).toContainText("Brunna keeps control");

  // He brings chips from a fight that he left before its end.
  await table.script(gm, [20]);
  await gm.evaluate(async () => {
    const system = { kim: { scores: { cha: 18 } }, line: { tens: 2, acted: true } };
    const { id } = await Actor.create({ name: "Archer", type: "monster", system });
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id }]);
  });
  await expect(line.getByRole("listitem").first()).toHaveAccessibleName("Archer");
  await expect(status).toHaveText("Brunna’s turn");
  await host.trackerButton(gm, "Next Turn");
  await expect(active(line, "Sael")).toHaveCount(4);
  await expect(active(line, "Archer")).toHaveCount(0);
  await expect(place(line, "Archer")).toContainText("Flat-footed");
  await host.trackerButton(gm, "Next Round");
  await expect(active(line, "Archer")).toHaveCount(4);

  await test.step("a second place in the order does not clear his chips again", async () => {
    const marks = () => gm.evaluate(() => game.actors.getName("Archer").toObject().system.line.tens);
    await table.script(gm, [1]);
    await gm.evaluate(async () => {
      const archer = game.actors.getName("Archer");
      await archer.update({ "system.line.tens": 1 });
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: archer.id }]);
    });
    await gm.waitForFunction(() => game.combat.flags.housebox.progress.present.length === game.combat.turns.length);
    expect(await marks()).toBe(1);
  });
});
