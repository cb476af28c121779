import { expect, test } from "vitest";
import { initial } from "../../../src/engine/schema";
import { MODULES } from "../../../src/rulesets";
import { patternOf } from "../../../src/engine/wording";
import { ENGLISH } from "../support/english";

test("a change's row reads on from the creature's name, so it has no capital", () => {
  const rows = MODULES.flatMap(({ changes = [] }) => changes)
    .map(({ describe, shape }) => describe?.(initial(shape))?.key)
    .filter(Boolean)
    .map((key) => patternOf(key, ENGLISH));
  expect(rows).toContain("gains {amount} XP");
  expect(rows.filter((row) => /^[A-Z]/.test(row))).toEqual([]);
});
