import { expect, test } from "vitest";
import { totalOf } from "../../../../src/engine/parts";
import { isHelpless } from "../../../../src/rulesets/kim/death";
import { acOf } from "../../../../src/rulesets/kim/defense";
import { skillBonus } from "../../../../src/rulesets/kim/skills";
import { spellDice } from "../../../../src/rulesets/kim/spells";
import { weaponAttack, weaponOf } from "../../../../src/rulesets/kim/weapons";
import { item } from "../../support/pretend";
import { offers, party, refusal } from "./support";

test("winning a trip leaves the foe Prone until Undo, and a bull rush does not", async () => {
  const { game, act, foe, chips, brunna } = party();
  const orc = foe("orc");
  const acs = () => ["melee", "missile"].map((tag) => acOf(game.gameState, game.now(orc), { tags: [tag] }).total);
  await act("kim.shove", brunna, { to: "rush" }, { dice: [15, 3], targets: [orc] });
  await act("kim.shove", brunna, { to: "trip" }, { dice: [1, 20], targets: [orc] });
  expect(chips(orc)).toEqual([]);
  const trip = await act("kim.shove", brunna, { to: "trip" }, { dice: [15, 3], targets: [orc] });
  expect(acs()).toEqual([9, 17]);
  game.undo(trip);
  expect(acs()).toEqual([13, 13]);
});

test("a trip is resisted with the better of Strength and Dexterity, and four legs help", async () => {
  const { act, foe } = party();
  const [orc, wolf] = [foe("orc"), foe("wolf")];
  const total = async (to) =>
    (await act("kim.shove", orc, { to }, { dice: [10, 10], targets: [wolf] })).lines[0].text.data.total;
  expect([await total("trip"), await total("rush")]).toEqual([16, 15]);
});

test("standing up takes every 10 ft chip, and provokes from each foe on the card", async () => {
  const { game, act, fight, foe, line, chips, sael, ogre } = party();
  const orc = foe("orc");
  const turn = fight(ogre, orc, sael);
  expect(await refusal(act("line.standUp", sael))).toBe("line.refusal.notProne");
  for (const each of [ogre, orc]) {
    await turn(each);
    await act("line.moveToken", each, { to: sael.uuid });
  }
  const trip = () => act("kim.shove", ogre, { to: "trip" }, { dice: [20, 1], targets: [sael] });
  await trip();
  await turn(sael);
  const card = await act("line.standUp", sael);
  expect([offers(card), line(sael), chips(sael)]).toMatchObject([
    ["kim.attack", "kim.attack"],
    { tens: 0, fives: 1 },
    [],
  ]);
  await trip();
  await game.upkeep("fightEnd", sael);
  expect(chips(sael)).toEqual([]);
});

test("Sleep leaves a weak foe helpless, with no Dexterity, and passes over a strong one", async () => {
  const { game, act, foe, sael, captain } = party();
  const goblin = foe("goblin");
  await act("kim.castSpell", sael, { item: "sleep" }, { dice: [2], targets: [goblin, captain] });
  expect([goblin, captain].map((each) => isHelpless(game.gameState, game.now(each)))).toEqual([true, false]);
  expect(acOf(game.gameState, game.now(goblin)).total).toBe(15 - 1 - 5);
});

test.each([
  ["kim-foes/kobold", "spear", 1, "1d6", -1],
  ["kim-foes/goblin", "javelin", 3, "1d4", 0],
  ["kim-foes/bugbear", "morningstar", 5, "1d8", 2],
  ["kim-foes/ogre", "greatclub", 8, "2d8", 7],
  ["kim-foes/giant-spider", "", 4, "1d8", 3],
  ["kim-heroes/rogue", "rapier", 9, "1d4", 0],
  ["kim-heroes/wizard", "longbow", 4, "1d8", -1],
])("%s attacks with %s as in 3.5", (from, weapon, ...figures) => {
  const { game } = party();
  const creature = game.add({ from });
  const { hit, formula, damage } = weaponAttack(game.gameState, creature, null, weaponOf(creature, weapon));
  expect([totalOf(hit), formula, totalOf(damage)]).toEqual(figures);
});

test("dice that were typed for a Small wielder are not shrunk again", () => {
  const { game, pip } = party();
  expect(weaponAttack(game.gameState, pip, null, item({ type: "weapon", system: { damage: "1d4" } })).formula).toBe(
    "1d4",
  );
});

test("Magic Missile gains a dart for every two points of BMB, and armour hampers swimming doubly", () => {
  const { game, brunna } = party();
  const [power] = item("kim-spells/magic-missile").system.rules.powers;
  const dice = (bmb) => spellDice(game.gameState, game.add({ system: { kim: { adjust: { bmb } } } }), power);
  expect([1, 2, 5, 20].map(dice)).toEqual(["1d4 + 1", "1d4 + 1", "3d4 + 3", "5d4 + 5"]);
  expect(["jump", "swim"].map((slug) => skillBonus(game.gameState, brunna, item(`kim-skills/${slug}`)).total)).toEqual([
    -3, -9,
  ]);
});
