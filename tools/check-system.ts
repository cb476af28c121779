/** `npm run check-system -- DIR`: plays any built system on the practice table, and says what went wrong. */
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { buildTable } from "../practice-table/build.ts";
import { TableError } from "../practice-table/server/index.ts";
import { ensureBrowser, LAUNCH_ARGUMENTS } from "./browser.ts";
import { profilesFor, visit } from "./check-system/visit.ts";
import { command, returnToTypedFolder } from "./command.ts";
import { SourceError } from "./data.ts";

await command(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length === 0) throw new SourceError("Name a built system's folder: npm run check-system -- DIR");
  returnToTypedFolder();
  const visits = positionals.flatMap((folder) =>
    profilesFor(folder).map((generation) => ({ folder: path.resolve(folder), generation })),
  );
  await buildTable();
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: LAUNCH_ARGUMENTS });
  const counts = { passed: 0, failed: 0 };
  try {
    for (const { folder, generation } of visits) {
      console.log(`${folder} on the v${generation} profile`);
      for (const { step, passed, note } of await visit(browser, folder, generation)) {
        counts[passed ? "passed" : "failed"] += 1;
        console.log(`  ${passed ? "ok  " : "FAIL"} ${step}${note && `: ${note}`}`);
      }
    }
  } catch (error) {
    throw error instanceof TableError ? new SourceError(error.message) : error;
  } finally {
    await browser.close();
  }
  console.log(`${counts.passed} passed, ${counts.failed} failed`);
  if (counts.failed > 0) process.exitCode = 1;
});
