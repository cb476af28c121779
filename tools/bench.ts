/** `npm run bench [-- --json --system DIR --only KEY --all --cpu]`. See docs/performance.md. */
import { availableParallelism, cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { buildTable } from "../practice-table/build.ts";
import { TableError } from "../practice-table/server/index.ts";
import { KEYS } from "./bench/limits.ts";
import { figuresOf, linesOf } from "./bench/report.ts";
import { ensureBrowser, LAUNCH_ARGUMENTS } from "./browser.ts";
import { profilesFor } from "./check-system/visit.ts";
import { command, returnToTypedFolder } from "./command.ts";
import { SourceError } from "./data.ts";

// Waiting for the next of sixty frames a second would add the same time to both sides of a ratio, and flatter it.
const UNPACED = ["--disable-frame-rate-limit", "--disable-gpu-vsync"];

await command(async () => {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({
    options: { json: flag, cpu: flag, all: flag, system: { type: "string" }, only: { type: "string", multiple: true } },
  });
  const { json, cpu, all, only = KEYS } = values;
  const unknown = only.find((key) => !KEYS.some((known) => known === key));
  if (unknown !== undefined) throw new SourceError(`There is no figure "${unknown}". There are: ${KEYS.join(", ")}.`);
  returnToTypedFolder();
  const system = values.system === undefined ? undefined : path.resolve(values.system);
  if (system) profilesFor(system);

  // Imported here because loading them reads the packs, whose mistakes should print plainly too.
  const { buildSystem } = await import("./build/index.ts");
  const { measure } = await import("./bench/measure.ts");
  const { compareSheets } = await import("./bench/other-system.ts");
  await buildSystem();
  await buildTable();

  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: [...LAUNCH_ARGUMENTS, ...UNPACED] });
  const say = json ? console.error : console.log;
  try {
    const lab = { browser, generation: 13, cpu, all } as const;
    say(`Measuring on Chromium ${browser.version()}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "?"}.`);
    const found = await measure(
      lab,
      KEYS.filter((key) => only.includes(key)),
    );
    console.log(json ? JSON.stringify(figuresOf(found)) : linesOf(found).join("\n"));
    if (system) say(["Opening a character's sheet", ...(await compareSheets(lab, system))].join("\n  "));
  } catch (error) {
    throw error instanceof TableError ? new SourceError(error.message) : error;
  } finally {
    await browser.close();
  }
});
