import { describe, expect, it } from "vitest";
import { filesUnder, fromRoot } from "../../tools/paths.ts";
import { caseTitle, loadAdapters, readCases, runCase } from "../cases/runner.ts";

const adapters = await loadAdapters();

for (const file of filesUnder(fromRoot("test/cases"), ".json")) {
  describe(file, () => {
    for (const [index, ruleCase] of readCases(fromRoot("test/cases", file)).entries()) {
      it(caseTitle(ruleCase, index), async () => expect(await runCase(adapters, ruleCase)).toEqual([]));
    }
  });
}

describe("the case runner", () => {
  const echo = { echo: (given) => given };
  const check = (given, expected, dice = []) => runCase(echo, { rule: "echo", given, expect: expected, dice });

  it("compares only the expected keys, at every depth", async () => {
    const given = { ac: 13, attacks: [{ name: "bite", count: 1, damage: null }] };
    expect(await check(given, { attacks: [{ count: 1, damage: null }] })).toEqual([]);
    expect(await check(given, { attacks: [{ count: 2 }] })).toEqual(["attacks[0].count: expected 2, got 1"]);
  });

  it("fails a list of another length, and a missing key", async () => {
    expect(await check({ bonuses: [9, 4] }, { bonuses: [9] })).toEqual(["bonuses: expected [9], got [9,4]"]);
    expect(await check({}, { slain: false })).toEqual(["slain: expected false, got undefined"]);
  });

  it("fails dice left over, an empty expectation and an unknown rule", async () => {
    expect(await check({ a: 1 }, { a: 1 }, [3])).toEqual(["dice left over: 1"]);
    expect(await check({ a: 1 }, {})).toEqual(['a case needs something to "expect"']);
    expect(await runCase(echo, { rule: "toString", expect: { a: 1 } })).toEqual(["unknown rule toString"]);
  });
});
