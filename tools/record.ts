/** `npm run record [-- --world]` records the public API and, with the flag, this format's saved world. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { ensureBrowser } from "./browser.ts";
import { command } from "./command.ts";
import { SourceError } from "./data.ts";
import { ROOT } from "./paths.ts";
import { API_FILE, publicApi, recordedApi } from "./public-api.ts";

await command(() => {
  const flags = process.argv.slice(2);
  if (flags.some((flag) => flag !== "--world")) throw new SourceError("Usage: npm run record [-- --world]");
  const [before, now] = [new Set(recordedApi()), new Set(publicApi())];
  for (const line of before) if (!now.has(line)) console.log(`REMOVED ${line}`);
  writeFileSync(API_FILE, `${[...now].join("\n")}\n`);
  console.log(`Recorded ${now.size} names, ${[...now].filter((line) => !before.has(line)).length} of them new.`);
  if (flags.length === 0) return;

  ensureBrowser();
  const test = ["node_modules/@playwright/test/cli.js", "test", "stored-data/fixture", "--project", "v13"];
  const env = { ...process.env, RECORD_WORLD: "1" };
  process.exitCode = spawnSync(process.execPath, test, { cwd: ROOT, stdio: "inherit", env }).status ?? 1;
});
