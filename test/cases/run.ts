/** `npm run -s cases -- FILE...`. With no file, runs the project's own. */
import { returnToTypedFolder } from "../../tools/command.ts";
import { messageOf } from "../../tools/data.ts";
import { filesUnder, fromRoot } from "../../tools/paths.ts";
import { caseTitle, loadAdapters, readCases, runCase } from "./runner.ts";

returnToTypedFolder();
const named = process.argv.slice(2);
const files = named.length ? named : filesUnder(fromRoot("test/cases"), ".json").map((f) => fromRoot("test/cases", f));
const adapters = await loadAdapters();
let passed = 0;
let failed = 0;

for (const file of files) {
  try {
    for (const [index, ruleCase] of readCases(file).entries()) {
      const problems = await runCase(adapters, ruleCase);
      for (const problem of problems) console.log(`${file}: ${caseTitle(ruleCase, index)}: ${problem}`);
      if (problems.length) failed += 1;
      else passed += 1;
    }
  } catch (error) {
    console.log(`${file}: cannot be read: ${messageOf(error)}`);
    failed += 1;
  }
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
