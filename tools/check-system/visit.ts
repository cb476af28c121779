import { existsSync } from "node:fs";
import path from "node:path";
import type { Browser, Page } from "@playwright/test";
import { type Generation, startTable } from "../../practice-table/server/index.ts";
import { isData, messageOf, readJson, SourceError } from "../data.ts";
import { closeSheet, createAndOpen, type Edit, editSheet, rollFromSheet, rollInitiative, stillHolds } from "./play.ts";

export interface Outcome {
  step: string;
  passed: boolean;
  note: string;
}

/** The generations that a system's manifest allows. */
export function profilesFor(folder: string): Generation[] {
  const file = path.resolve(folder, "system.json");
  if (!existsSync(file)) throw new SourceError(`${folder} is not a Foundry system: it has no system.json.`);
  const manifest = readJson(file);
  const limits = isData(manifest) && isData(manifest.compatibility) ? manifest.compatibility : {};
  const [least, most] = [limits.minimum, limits.maximum].map((version) => parseInt(String(version)));
  const allowed = ([13, 14] as const).filter((each) => !(each < Number(least)) && !(each > Number(most)));
  if (allowed.length === 0) throw new SourceError(`${file} allows neither Foundry v13 nor v14.`);
  return allowed;
}

function watch(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load")) errors.push(message.text());
  });
  page.on("response", (response) => response.status() >= 400 && errors.push(`${response.status()} ${response.url()}`));
  return errors;
}

/** A system's own types, or the plain one if it has none. */
async function typesOf(page: Page, kind: string): Promise<string[]> {
  const types = await page.evaluate<string[]>(`game.documentTypes.${kind}`);
  return types.length > 1 ? types.filter((type) => type !== "base") : types;
}

/** Plays one system under one profile. A step fails if it throws, or if the page logs an error meanwhile. */
export async function visit(browser: Browser, system: string, generation: Generation): Promise<Outcome[]> {
  const table = await startTable({ system, generation });
  const page = await browser.newPage({ viewport: { width: 1600, height: 1000 } });
  page.setDefaultTimeout(15_000);
  const errors = watch(page);
  const outcomes: Outcome[] = [];
  const attempt = async (step: string, work: () => Promise<string>): Promise<boolean> => {
    const note = await work().catch((error: unknown) => String(errors.push(messageOf(error))));
    const problems = [...new Set(errors.splice(0).map((error) => error.split("\n")[0]))];
    outcomes.push({ step, passed: problems.length === 0, note: problems.join("; ") || note });
    return problems.length === 0;
  };
  const join = async (): Promise<string> => {
    await page.goto(`${table.url}/?user=Gamemaster`);
    await page.waitForFunction("globalThis.game?.ready || document.body.textContent.includes('could not start')");
    return table.warnings.join(" ");
  };

  try {
    if (!(await attempt("starts", join))) return outcomes;
    const edits: Edit[] = [];
    for (const kind of ["Actor", "Item"]) {
      for (const type of await typesOf(page, kind)) {
        await attempt(`${kind} ${type}`, async () => {
          const opened = await createAndOpen(page, kind, type);
          try {
            const made = await editSheet(opened);
            edits.push(...made);
            return `edited ${made.map(({ name }) => name).join(", ")}; ${await rollFromSheet(opened)} rolled`;
          } finally {
            await closeSheet(opened);
          }
        });
      }
    }
    await attempt("initiative", () => rollInitiative(page));
    await attempt("survives a reload", async () => {
      const rolls = "game.messages.contents.flatMap((message) => message.rolls).length";
      const before = await page.evaluate<number>(rolls);
      await join();
      for (const edit of edits) await stillHolds(page, edit);
      if ((await page.evaluate<number>(rolls)) !== before) throw new Error("Some rolls were lost.");
      return `${edits.length} edits and ${before} rolls kept`;
    });
    return outcomes;
  } finally {
    await page.close();
    await table.close();
  }
}
