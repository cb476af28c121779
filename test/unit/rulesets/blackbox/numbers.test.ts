import { expect, test } from "vitest";
import { armsOf } from "../../../../src/rulesets/blackbox/exchange/arms";
import { attackTest, declare, defenceOf } from "../../../../src/rulesets/blackbox/exchange/plan";
import { skillTest } from "../../../../src/rulesets/blackbox/modifiers";
import { tablesOf } from "../../../../src/rulesets/blackbox/ranks";
import { judge, verdictOf } from "../../../../src/rulesets/blackbox/roll-under";
import { contestOdds, testOf } from "../../../../src/rulesets/blackbox/test";
import { setUp } from "./support";

const { game, make } = setUp();
const tables = tablesOf(game.gameState);
const ALL = { sword: "good", dagger: "good", spear: "good", fighting: "good", bow: "good", agility: "average" };
const on = (...keys) => ({ on: Object.fromEntries(keys.map((key) => [key, true])) });

function targets(attacker, foe) {
  const blow = declare(attacker, foe, armsOf(attacker, tables)[0], tables);
  return [attackTest(blow).target, defenceOf(foe, tables, blow).test.target];
}

test.each([
  ["even swords", ["sword"], {}, ["sword"], {}, [20, 20]],
  ["unarmed against armed", [], {}, ["sword"], {}, [15, 20]],
  ["armed against unarmed", ["sword"], {}, [], {}, [20, 15]],
  ["dagger against sword", ["dagger"], {}, ["sword"], {}, [15, 20]],
  ["the sword's parry, by the GM's leave", ["dagger"], {}, ["sword"], on("longerBlade"), [15, 25]],
  ["sword against dagger", ["sword"], {}, ["dagger"], {}, [20, 15]],
  ["a shield and a catcher", ["sword"], on("paired"), ["trident", "shield"], on("paired"), [25, 30]],
  ["a dodge ignores weapons", ["sword"], on("disarm"), ["dagger", "shield"], { defence: "dodge" }, [10, 10]],
  ["All-Out", ["sword"], { manoeuvre: "allOut" }, ["sword"], { stance: "allOut" }, [25, 10]],
  ["Cautious", ["sword"], { manoeuvre: "cautious" }, ["sword"], { stance: "cautious" }, [15, 25]],
  ["a feint", ["sword"], { manoeuvre: "feint" }, ["sword"], { stance: "roundHouse" }, [18, 5]],
  ["a feint seen through", ["sword"], { manoeuvre: "feint" }, ["sword"], on("wary"), [18, 20]],
  ["wounds and load", ["sword"], { ouchies: 6 }, ["sword"], { ouchies: 1, load: "encumbered" }, [14, 14]],
  ["a related skill", ["battle-axe"], on("related"), ["battle-axe"], {}, [15, 3]],
  ["a shot is dodged, and a shield is cover", ["bow"], {}, ["sword", "shield"], {}, [15, 10]],
  [
    "every ranged toggle",
    ["bow"],
    on("aimed", "dim", "inMelee", "cover", "called", "moving"),
    ["shield"],
    {},
    [-15, 10],
  ],
  ["range and size", ["bow"], { range: "maximumRange", bulk: "airship" }, [], {}, [15, 10]],
])("%s", (_, gear, state, foeGear, foeState, expected) => {
  expect(targets(make(ALL, gear, state), make(ALL, foeGear, foeState))).toEqual(expected);
});

test.each([
  [{ "keen-eyes": 1, "night-vision": 1 }, {}, 20],
  [{ "keen-eyes": 1 }, { range: "longRange" }, 10],
  [{ "keen-eyes": 1, "hunters-eyes": 1 }, { range: "longRange" }, 15],
  [{ "hunters-eyes": 1, "night-vision": 1 }, { range: "shortRange", ...on("dim") }, 20],
])("%o only offsets %o", (eyes, state, target) => {
  expect(targets(make({ ...ALL, ...eyes }, ["bow"], state), make())[0]).toBe(target);
});

test("a disadvantage handicaps only the untrained", () => {
  const clumsy = make({ clumsy: 1, weak: 1, climbing: "novice" });
  const ranks = ["lore", "stealth", "climbing", "strength"].map((skill) => skillTest(clumsy, skill, tables).rank);
  expect(ranks).toEqual(["unskilled", "handicapped", "novice", "handicapped"]);
});

test("the GM's own tables are the ones used", () => {
  const own = {
    targets: { expert: 22 },
    perfects: { expert: 3 },
    fumbles: { expert: 21 },
    basics: { veryDifficult: -4 },
  };
  const edited = tablesOf(setUp({ settings: { blackbox: own } }).game.gameState);
  const mark = skillTest(make({ lore: "expert" }, [], { difficulty: "veryDifficult" }), "lore", edited);
  expect([mark.target, judge(3, mark).result, judge(20, mark).result]).toEqual([18, "perfect", "failure"]);
});

test("a miss by one or two is an almost", () => {
  const verdicts = [10, 11, 12, 13].map((die) => verdictOf(judge(die, testOf("average", [], tables))).tone);
  expect(verdicts).toEqual(["good", "mixed", "mixed", "bad"]);
});

test("the odds for two Good fighters", () => {
  const good = testOf("good", [], tables);
  // Of 400 pairs: 20 Fumbles, 18 more Perfect parries (two Perfects give none), and 36 wins by ten.
  expect(contestOdds(good, good)).toEqual({ hit: 190 / 400, riposte: 74 / 400 });
});
