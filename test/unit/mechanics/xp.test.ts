import { expect, test } from "vitest";
import { bonus } from "../../../src/mechanics/bonuses/bonus";
import { clause } from "../../../src/mechanics/facts/predicate";
import { awardXp } from "../../../src/mechanics/progression/award";
import { gainXp } from "../../../src/mechanics/progression/xp";
import { migrated, STEPS } from "../../../src/migrations";
import { adnd2e } from "../../../src/rulesets/adnd2e";
import { blackbox } from "../../../src/rulesets/blackbox";
import { kim } from "../../../src/rulesets/kim";
import { lighthack } from "../../../src/rulesets/lighthack";
import { whitebox } from "../../../src/rulesets/whitebox";
import { pretend } from "../support/pretend";

const greedy = { rules: { bonuses: [bonus("xp", 2, { mode: "multiply", when: [clause("tags", "treasure")] })] } };
const SPOILS = [
  { origin: "monsters", amount: 100 },
  { origin: "treasure", amount: 50 },
];

test.each([
  [whitebox, "whitebox-classes/fighter", ({ system }) => system.whitebox.xp],
  [lighthack, null, ({ system }) => system.lighthack.xp],
  [kim, null, ({ system }) => system.kim.xp],
  [adnd2e, "adnd2e-classes/fighter", ({ items }) => items[0].system.adnd2e.xp],
])("a bonus to XP from treasure leaves the rest alone, and a loss stops at 0: %#", (ruleset, is, xpOf) => {
  const game = pretend(ruleset);
  const hero = game.add({ system: greedy, items: is ? [is] : [] });
  const entry = awardXp(game.gameState, hero, SPOILS);
  game.apply(entry);
  expect([xpOf(game.now(hero)), entry.changes.length, entry.lines[0].sum.total]).toEqual([200, 1, 200]);
  game.apply({ changes: [gainXp.on(hero, { amount: -500 })] });
  expect(xpOf(game.now(hero))).toBe(0);
});

test("White Box's percentage comes on top of bonuses, and the card says who is ready for a level", async () => {
  const game = pretend(whitebox);
  const system = { ...greedy, whitebox: { scores: { str: 15 } } };
  const hero = game.add({ system, items: ["whitebox-classes/fighter"] });
  const card = await game.act("referee.shareOut", null, { xp: 1800, gold: 100 });
  expect(game.now(hero).system.whitebox.xp).toBe(2100);
  expect(card.lines.map(({ text }) => text.key)).toContain("xp.ready");
});

test("a game without experience awards none", () => {
  const game = pretend(blackbox);
  expect(awardXp(game.gameState, game.add(), SPOILS)).toEqual({});
});

test("an old card's experience becomes the shared change", () => {
  const changes = ["whitebox.experience", "kim.xp", "adnd2e.experience", "kim.gold"].map((type) => ({ type }));
  const { values } = migrated(STEPS, "message", 1, { changes }, { type: "card", uuid: "", game: "kim", rolls: [] });
  expect(values.changes.map(({ type }) => type)).toEqual([gainXp.type, gainXp.type, gainXp.type, "kim.gold"]);
});
