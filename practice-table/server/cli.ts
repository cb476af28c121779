import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { errorMessage } from "../common/data.ts";
import { type Table, TableError, type TableOptions, startTable } from "./index.ts";
import { readJsonObject } from "./json-file.ts";

const DEFAULT_PORT = 30013;

const USAGE = `Options:
  --port N         the port on 127.0.0.1 (0 takes any free one)
  --data DIR       keep the world in this folder, so that it survives a restart
  --world FILE     start from this world file
  --system DIR     the built system to run
  --foundry 13|14  which Foundry to imitate (default 13)
  --no-open        do not open a browser`;

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean" } as const;
const FLAGS = { port: TEXT, data: TEXT, world: TEXT, system: TEXT, foundry: TEXT, "no-open": SWITCH, help: SWITCH };

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

function readFlags(argv: string[]): Flags {
  try {
    return parseArgs({ args: argv, options: FLAGS }).values;
  } catch (error) {
    throw new TableError(`${errorMessage(error).split(". ")[0] ?? ""}.\n${USAGE}`);
  }
}

function tableOptions(flags: Flags, defaults: TableOptions): TableOptions {
  const { port = String(defaults.port ?? DEFAULT_PORT), foundry = String(defaults.generation ?? 13) } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new TableError(`--port needs a number from 0 to 65535, not "${port}".`);
  if (foundry !== "13" && foundry !== "14") throw new TableError(`--foundry needs 13 or 14, not "${foundry}".`);
  const system = flags.system ?? defaults.system;
  // The default worlds hold the default system's documents, which another system could not load.
  const worldsFit = resolve(system) === resolve(defaults.system) || systemId(system) === systemId(defaults.system);
  return {
    ...(worldsFit ? defaults : { publicDir: defaults.publicDir }),
    ...(flags.world !== undefined && { world: flags.world }),
    ...(flags.data !== undefined && { data: flags.data }),
    system,
    port: Number(port),
    generation: foundry === "14" ? 14 : 13,
  };
}

function systemId(folder: string): unknown {
  const file = join(folder, "system.json");
  return existsSync(file) ? readJsonObject(file).id : undefined;
}

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {
      console.log("No browser could be opened; visit the address yourself.");
    })
    .unref();
}

/** Runs the table from a command line until interrupted. A mistake prints one message and sets the exit code. */
export async function runTable(argv: string[], defaults: TableOptions): Promise<Table | undefined> {
  try {
    const flags = readFlags(argv);
    if (flags.help) {
      console.log(USAGE);
      return undefined;
    }
    const options = tableOptions(flags, defaults);
    const resumed = options.data !== undefined && existsSync(join(options.data, "world.json"));
    const table = await startTable(options);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void table.close());
    for (const warning of table.warnings) console.warn(`Warning: ${warning}`);
    if (resumed && flags.world !== undefined)
      console.warn("Warning: --world is ignored, because --data holds a saved world.");
    console.log(
      `The practice table is at ${table.url}/ (Foundry v${String(options.generation)} profile). Ctrl+C stops it.`,
    );
    console.log(
      options.data === undefined
        ? "Nothing is saved; use --data DIR to keep the world."
        : `The world is saved in ${resolve(options.data)}.`,
    );
    if (!flags["no-open"]) openBrowser(table.url);
    return table;
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
    return undefined;
  }
}
