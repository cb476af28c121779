/** `npm run -s cases -- FILE...`. With no file, runs the project's own. */
import path from "node:path";
import { messageOf } from "../../tools/data.ts";
import { filesUnder, fromRoot } from "../../tools/paths.ts";
import { caseTitle, loadAdapters, readCases, runCase } from "./runner.ts";

// npm runs scripts in the project's root, but the paths were typed wherever the user stood.
const typedIn = (process.env.npm_lifecycle_event === "cases" && process.env.INIT_CWD) || process.cwd();
const named = process.argv.slice(2);
const files = named.length ? named : filesUnder(fromRoot("test/cases"), ".json").map((f) => fromRoot("test/cases", f));
const adapters = await loadAdapters();
let passed = 0;
let failed = 0;

for (const file of files) {
  try {
    for (const [index, ruleCase] of readCases(path.resolve(typedIn, file)).entries()) {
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
