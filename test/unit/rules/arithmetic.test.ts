import { expect, it } from "vitest";
import { workOut } from "../../../src/rules/schema/arithmetic";
import { s } from "../../../src/rules/schema";
import { problems } from "../../../src/rules/schema/validate";

it.each([
  ["LEVEL*4^2", 48],
  ["(level × 4)^2", 144],
  ["100 - 10 - Level", 87],
  ["36 / level / 2 + 0.5", 6.5],
  ["2^level^2", 512],
  ["-level^2 + 10", 1],
])("%s at level 3 is %d", (formula, value) => {
  expect(workOut(formula, 3)).toBe(value);
});

it.each(["", "level *", "(level", "level)", "2 level", "1d6", "gold", "(".repeat(5000)])(
  "a form refuses sum %#",
  (loot) => {
    expect(problems({ loot: s.arithmetic("1") }, { loot })[0].reason.key).toBe("arithmetic.unreadable");
  },
);
