import * as host from "../support/host.ts";
import { expect, test } from "../support/table.ts";
import { attack, GAMES, skirmish, tokenIds } from "./games.ts";

/** Runs in the GM's page: gives the other hero and the foes something to hide. */
async function plantSecrets(ids) {
  const [other, , seen, hidden] = ids.map((id) => canvas.tokens.get(id).document);
  await seen.actor.update({ system: { hp: { value: 77_777, max: 77_779 }, bestiary: { regenerates: 1 } } });
  await hidden.actor.update({ name: "Lurker", system: { hp: { value: 1, max: 9 }, bestiary: { regenerates: 1 } } });
  await hidden.update({ name: "Lurker", hidden: true });
  await hidden.combatant.update({ hidden: true });
  const system = { elements: { sideQuests: [{ text: "Zanzibar" }] }, cards: { hand: ["QC"] } };
  await other.actor.update({ system, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } });
}

for (const id of GAMES) {
  test(`${id}: a player's page holds no secret`, async ({ table }) => {
    await table.start({ world: skirmish(id, 2) });
    const gm = await table.join("Gamemaster");
    const [other, hero, seen, hidden] = tokenIds(table);
    await gm.evaluate(plantSecrets, tokenIds(table));
    const player = await table.join("Player 2");
    await host.trackerButton(gm, "Begin Combat");
    await expect.poll(() => gm.evaluate(() => game.combat.flags.housebox?.progress?.round)).toBe(1);
    await gm.evaluate(attack, [hidden, hero]);
    await gm.evaluate(attack, [seen, other]);
    // On the Initiative Line, a player strikes only whom they have engaged.
    const engage = () =>
      gm.evaluate(
        ([hero, seen]) =>
          canvas.tokens.get(hero).actor.update({ "system.line.on": canvas.tokens.get(seen).actor.uuid }),
        [hero, seen],
      );
    await engage();
    const open = await player.evaluate(attack, [hero, seen]);
    const card = (page, id) => page.locator(`.chat-log > [data-message-id="${id}"] .hb-card`);
    await expect(card(player, open)).toBeVisible();
    expect(await card(player, open).innerHTML()).not.toMatch(/\bAC [−-]?\d/);

    await host.trackerButton(gm, "Next Round");
    await expect.poll(() => gm.evaluate(() => game.combat.flags.housebox.progress.round)).toBe(2);
    await engage();
    await host.setRollMode(player, "Blind GM Roll");
    const blind = await player.evaluate(attack, [hero, seen]);
    await expect(card(gm, blind)).toBeVisible();
    await expect(card(player, blind)).toHaveCount(0);

    await player.evaluate(async (other) => {
      await canvas.tokens.get(other).actor.sheet.render({ force: true });
      await game.housebox.run("core.open", null, { window: "party.sheet" });
    }, other);
    expect(await gm.content()).toContain("Lurker");
    expect(
      (await player.content()).match(/.{0,80}(Lurker|\b777\d\d\b|Zanzibar|Queen of Clubs|Q♣|QC\.svg).{0,40}/g),
    ).toBeNull();
  });
}
