/** Whatever an unidentified item really is, a player's page must look the same. */
import { GAMES } from "../scenarios/games.ts";
import * as s from "../scenarios/support.ts";
import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";

const SECRETS = /Zzyzx|Xyzzy|7,?777/;

/** Makes each of a hero's weapons, pieces of armour and gear unidentified: either plain, or with all kinds of secret. */
function disguise(gm, hero, secret) {
  return gm.evaluate(
    async ([hero, secret]) => {
      const actor = game.actors.getName(hero);
      const carried = actor.items.filter(({ type }) => ["weapon", "armor", "gear"].includes(type));
      const bonuses = ["ac", "hit", "damage", "save", "check", "initiative"].map((stat) => ({ stat, amount: "-1" }));
      const updates = carried.map(({ id, type }, index) => ({
        _id: id,
        name: secret ? `Zzyzx ${index}` : "Plain",
        system: {
          identified: false,
          description: secret ? "<p>Xyzzy</p>" : "",
          cost: secret ? 7777 : 1,
          ...(type !== "gear" && { magic: secret ? -3 : 0 }),
          inventory: { cursed: secret, guise: { name: `Thing ${index}` } },
          rules: { bonuses: secret && type === "weapon" ? bonuses : [], powers: secret ? [{ name: "Xyzzy" }] : [] },
        },
      }));
      await actor.updateEmbeddedDocuments("Item", updates);
      await ChatMessage.create({ content: secret ? "Secret" : "Plain" });
    },
    [hero, secret],
  );
}

/** The markup, tooltips included, of every tab of the hero's sheet, a weapon's sheet and the tracker. */
async function everythingShown(player, hero) {
  const shown = {};
  const read = async (name, place) => (shown[name] = (await place.innerHTML()).split(/(?=<)/));
  await host.closeWindows(player);
  const sheet = await host.openSheet(player, hero);
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await read(await tab.innerText(), sheet.locator(".window-content"));
  }
  await sheet.getByRole("tab").first().click();
  await host.closeWindows(player);
  await player.evaluate(
    (hero) => game.actors.getName(hero).itemTypes.weapon[0].sheet.render({ force: true }).then(Boolean),
    hero,
  );
  await read("weapon", host.appWindow(player, /Thing/).locator(".window-content"));
  await host.closeWindows(player);
  await host.showTab(player, "Chat and Combat");
  await player.evaluate(() => ui.combat.render().then(Boolean));
  await read("tracker", host.tracker(player));
  return shown;
}

for (const { id, hero, foe, hit, attack = {}, rolls } of GAMES) {
  test(`${id}: unidentified items give nothing away, and still work${id === "whitebox" ? "" : " @tour"}`, async ({
    table,
  }) => {
    await table.start({ world: id });
    const gm = await table.join("Gamemaster");
    const player = await table.join(
      await gm.evaluate((hero) => game.users.find((user) => user.character?.name === hero).name, hero),
    );
    await s.target(player, foe);

    /** What the player reads of each roll's card, given the same dice. */
    async function cardsShown(dice) {
      const texts = [];
      for (const [action, args = {}] of [
        [`${id}.attack`, attack],
        ...rolls.filter(([action]) => action.startsWith(id)),
      ]) {
        await table.script(player, dice);
        const card = s.cardOf(player, await s.run(player, action, hero, args)).locator(".message-content");
        await expect(card).not.toContainText(/pending/i);
        // A margin is left out where it would give a secret away.
        texts.push((await card.innerText()).replace(/ by \d+|Apply|Undo/g, "").split("\n"));
        await gm.evaluate(() => game.messages.contents.at(-1).delete().then(Boolean));
      }
      return texts;
    }
    async function seen(secret) {
      await disguise(gm, hero, secret);
      await expect(host.lastMessage(player)).toContainText(secret ? "Secret" : "Plain");
      return {
        ...(await everythingShown(player, hero)),
        cards: await cardsShown(id === "blackbox" ? [19, 19] : [1, 2, 2]),
      };
    }
    const plain = await seen(false);
    expect(await seen(true)).toEqual(plain);

    await table.script(player, hit);
    const card = await s.run(player, `${id}.attack`, hero, attack);
    await expect(s.cardOf(player, card)).toContainText(/Thing \d/);
    expect(await s.mentions(player, SECRETS)).toEqual([]);
  });
}
