import { describe, expect, test } from "vitest";
import { wanderersFrom } from "../../../src/features/clock/tables";
import { bandsIn, readBands } from "../../../src/features/foes/bands";
import { readHoard } from "../../../src/features/inventory/written-hoard";
import { termsOf } from "../../../src/features/party/data";
import { marchingOrder } from "../../../src/features/party/order";
import { shareOf } from "../../../src/rulesets/whitebox/referee/share-size";
import { readPack } from "../../../tools/packs";
import { host, MAGIC_ITEMS, SeededDice } from "../rulesets/whitebox/library";
import { baseGame } from "../rulesets/whitebox/support";
import { item } from "../support/pretend";

const quiet = () => baseGame({ settings: { clock: { every: 0 }, supplies: { board: 0 } } });
const gold = (game, who) => game.now(who).system.whitebox.coins.gp;

describe("followers", () => {
  const offer = (game, leader, who, dice, more = {}) =>
    game.act("party.recruit", null, { leader: leader.uuid, who: who.uuid, wage: 4, ...more }, { host, dice });

  test("an offer is refused, haggled over or accepted, and Charisma sways and limits it", async () => {
    const game = quiet();
    const [bran, ugly, porter] = [game.hero(), game.hero({ scores: { cha: 3 } }), game.foe()];
    expect((await offer(game, bran, porter, [1, 2])).changes).toBeUndefined();
    await game.click(await offer(game, bran, porter, [3, 4]), "party.hire");
    expect(termsOf(game.now(bran), porter.uuid)).toMatchObject({ role: "hireling", wage: 6 });
    await expect(offer(game, ugly, porter, [])).rejects.toThrow("oneLiege");
    expect((await offer(game, ugly, game.foe(), [5, 4])).verdict.tone).toBe("mixed");
    await offer(game, ugly, game.foe(), [6, 6]);
    await expect(offer(game, ugly, game.foe(), [])).rejects.toThrow("tooMany");
  });

  test("a hireling takes no share unless one was agreed", async () => {
    const game = quiet();
    const [bran, ...hired] = [game.hero(), game.foe(), game.foe(), game.foe()];
    for (const [index, more] of [{}, { role: "henchman" }, { share: "full" }].entries())
      await offer(game, bran, hired[index], [6, 6], more);
    expect(hired.map((each) => shareOf(each, game.gameState))).toEqual([0, 0.5, 1]);
  });

  test("wages are paid by the week, and arrears as soon as there is gold", async () => {
    const game = quiet();
    const [bran, porter] = [game.hero({ coins: { gp: 9 } }), game.foe()];
    await offer(game, bran, porter, [6, 6]);
    const stay = (days) => game.act("time.stayInTown", null, { days });
    await stay(6);
    expect(gold(game, bran)).toBe(9);
    const { buttons } = await stay(15);
    expect([gold(game, bran), buttons.map(({ action }) => action)]).toEqual([1, ["referee.rollLoyalty"]]);
    game.edit(bran, { system: { whitebox: { coins: { gp: 10 } } } });
    const card = await stay(1);
    expect(gold(game, bran)).toBe(6);
    game.undo(card);
    expect([gold(game, bran), termsOf(game.now(bran), porter.uuid).unpaid]).toEqual([10, 7]);
  });

  test("an heir takes the player, gear, followers and place, and Undo gives back all but the player", async () => {
    const game = quiet();
    const [bran, other, heir] = [game.hero({ has: ["mace"], coins: { gp: 9 } }), game.hero(), game.hero()];
    const porter = game.foe();
    await offer(game, bran, porter, [6, 6]);
    const given = [];
    const table = {
      players: () => [
        { id: "ann", owns: [bran.uuid] },
        { id: "bob", owns: [other.uuid] },
      ],
      characters: game.gameState.party,
      giveCharacter: async ({ uuid }, player) => void given.push([uuid, player]),
    };
    const pass = (to) => game.act("party.passToHeir", null, { dead: bran.uuid, heir: to.uuid }, { host: table });
    await expect(pass(heir)).rejects.toThrow("alive");
    game.edit(bran, { system: { hp: { value: -9 } } });
    await expect(pass(other)).rejects.toThrow("noHeir");
    const card = await pass(heir);
    const holdings = (who) => [gold(game, who), game.now(who).items.length, game.now(who).system.party.terms.length];
    expect([given, holdings(heir), holdings(bran)]).toEqual([[[heir.uuid, "ann"]], [9, 3, 1], [0, 2, 0]]);
    expect(marchingOrder(game.gameState)[0].uuid).toBe(heir.uuid);
    game.undo(card);
    expect([holdings(heir), holdings(bran)]).toEqual([
      [0, 2, 0],
      [9, 3, 1],
    ]);
  });
});

describe("bands of monsters", () => {
  test.each(["4 × Orc", "4x Orc", "4 orcs.", "Orc x4", "ORC (4)", " 4*Orc ", "[[/r 4]] Orc"])(
    "%s is four orcs",
    async (text) => {
      expect(await bandsIn(quiet().context(null, { host }), text)).toMatchObject([{ count: 4, name: "Orc" }]);
    },
  );

  test("a comma parts two bands only before a number", () => {
    expect(readBands("2 Rat, Giant, 1d4 Orc; Ogre").map(({ name }) => name)).toEqual(["Rat, Giant", "Orc", "Ogre"]);
  });

  test.each([
    ["4 × Orc; 1d6 Snarks", "unknown"],
    ["500 orcs", "tooMany"],
    ["0 orcs", "none"],
  ])("%s is refused before any die", async (text, cause) => {
    await expect(bandsIn(quiet().context(null, { host }), text)).rejects.toThrow(cause);
  });

  test("any table gives a fight for a row that names monsters, and words for one that does not", async () => {
    const rows = [
      { text: "1d4 goblins; Ogre: They are lost", uuid: null, range: [1, 1] },
      { text: "A cold draught", uuid: null, range: [2, 2] },
    ];
    const own = { ...host, rollTable: async () => ({ name: "Cave", formula: "1d2", rows }) };
    const draw = (dice) => wanderersFrom(quiet().context(null, { host: own, dice }), "cave");
    const { lines, buttons } = await draw([1, 3]);
    expect([lines.map(({ text }) => text), buttons.length]).toEqual([["3 ×", "1 ×", "They are lost"], 1]);
    expect(await draw([2])).toEqual({ lines: [{ text: "A cold draught" }], changes: [], buttons: [] });
  });
});

test("the starter adventure names only monsters and items that exist", async () => {
  const [{ journal }] = readPack("starter-adventure");
  const text = journal[0].pages.map((page) => page.text.content).join("");
  const written = (command) =>
    [...text.matchAll(new RegExp(`\\[\\[/${command} (.*?)\\]\\]`, "g"))].map(([, words]) => words);
  const goods = [...MAGIC_ITEMS, ...readPack("whitebox-equipment").map(item)];
  const context = quiet().context(null, { host: { ...host, items: async () => goods }, dice: new SeededDice() });
  const [fights, hoards] = [
    written("fight").map((each) => bandsIn(context, each)),
    written("hoard").map((each) => readHoard(context, each)),
  ];
  expect((await Promise.all(fights)).flat()).toHaveLength(6);
  const keepsakes = (await Promise.all(hoards)).flatMap(({ finds }) => finds.filter(({ uuid, gp }) => !uuid && !gp));
  expect(keepsakes.map(({ name }) => name)).toEqual(["Odo's marked deck", "The deeds to the mill"]);
});
