/** `npm test [-- STAGE...]`: runs every check, even after a failure, and counts them on its last line. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { ensureBrowser } from "./browser.ts";
import { remove } from "./build/cache.ts";
import { command } from "./command.ts";
import { messageOf, readJson, SourceError } from "./data.ts";
import { filesUnder, fromRoot, ROOT } from "./paths.ts";

interface Count {
  passed: number;
  failed: number;
}

const REPORT = fromRoot(".cache/report.json");

function node(...flags: string[]): boolean {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT };
  return spawnSync(process.execPath, flags, { cwd: ROOT, stdio: "inherit", env }).status === 0;
}

function check(...flags: string[]): Count {
  return node(...flags) ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 };
}

/** A runner that crashed, or found no test, has failed although its report counts no failure. */
function suite<Report>(flags: string[], count: (report: Report) => Count): Count {
  remove(REPORT);
  const worked = node(...flags);
  const { passed, failed } = existsSync(REPORT) ? count(readJson(REPORT) as Report) : { passed: 0, failed: 0 };
  return { passed, failed: worked && passed ? failed : Math.max(failed, 1) };
}

function sum(counts: Count[]): Count {
  const total = (key: keyof Count): number => counts.reduce((soFar, count) => soFar + count[key], 0);
  return { passed: total("passed"), failed: total("failed") };
}

function typeConfigs(): string[] {
  const nested = ["practice-table", "test"].flatMap((folder) =>
    filesUnder(fromRoot(folder), "tsconfig.json").map((file) => `${folder}/${file}`),
  );
  return ["tsconfig.json", "tsconfig.pure.json", "tsconfig.tools.json", ...nested];
}

const STAGES: Record<string, () => Count> = {
  format: () => check("node_modules/prettier/bin/prettier.cjs", "--check", "."),
  lint: () => check("--max-old-space-size=4096", "node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."),
  types: () => sum(typeConfigs().map((config) => check("node_modules/typescript-native/bin/tsc", "-p", config))),
  drift: () => check("--import", "tsx", "tools/generate.ts", "--check"),
  unit: () =>
    suite<{ numPassedTests: number; numFailedTests: number }>(
      ["node_modules/vitest/vitest.mjs", "run", "--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`],
      (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
    ),
  browser: () => {
    ensureBrowser();
    return suite<{ stats: { expected: number; unexpected: number; flaky: number } }>(
      ["node_modules/@playwright/test/cli.js", "test", "--reporter=list,json"],
      ({ stats }) => ({ passed: stats.expected + stats.flaky, failed: stats.unexpected }),
    );
  },
};

function runStage(name: string, stage: () => Count): Count & { name: string } {
  console.log(`\n== ${name}`);
  try {
    return { name, ...stage() };
  } catch (error) {
    console.error(messageOf(error));
    return { name, passed: 0, failed: 1 };
  }
}

await command(() => {
  const wanted = process.argv.slice(2);
  const unknown = wanted.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown) throw new SourceError(`There is no stage "${unknown}". Choose from: ${Object.keys(STAGES).join(" ")}`);

  const results = Object.entries(STAGES)
    .filter(([name]) => !wanted.length || wanted.includes(name))
    .map(([name, stage]) => runStage(name, stage));
  console.log("");
  for (const { name, passed, failed } of results) {
    console.log(`${failed ? "FAILED" : "ok    "} ${name} (${passed} of ${passed + failed})`);
  }
  const { passed, failed } = sum(results);
  console.log(`${passed} passed, ${failed} failed`);
  if (failed) process.exitCode = 1;
});
