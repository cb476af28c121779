import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STEPS } from "../../../src/migrations";
import { patternOf } from "../../../src/engine/wording";
import { ENGLISH } from "../support/english";

const within = (value) => (value && typeof value === "object" ? [value, ...Object.values(value).flatMap(within)] : []);

/** The cards of the format-1 world, brought up to date. */
const cards = within(JSON.parse(readFileSync("test/fixtures/format-1.json", "utf8")))
  .filter(({ type, system }) => type === "card" && system)
  .map(({ system, rolls = [] }) => {
    const about = {
      type: "card",
      uuid: "",
      game: "",
      rolls: rolls.map((roll) => (roll.terms ? roll : JSON.parse(roll))),
    };
    for (const step of STEPS) step.message?.(system, about);
    return [system, about.rolls];
  });

test("every phrase on a format-1 card still has its words", () => {
  const keys = within(cards).flatMap(({ key }) => (typeof key === "string" && key.includes(".") ? key : []));
  expect(keys).toContain("attack.hitFor");
  expect(keys.filter((key) => !patternOf(key, { ...ENGLISH, missing: () => "" }))).toEqual([]);
});

test("a blow that waited on a format-1 card keeps its damage", () => {
  const blows = within(cards).flatMap(({ kind, blows }) => (kind === "strike" ? blows.plain : []));
  expect(blows[1]).toMatchObject({ formula: "1d8", parts: [{ value: 6 }], bonuses: [] });
});
