import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesUnder, fromRoot } from "../paths.ts";

export const CACHE = fromRoot(".cache/build");

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export function remove(target: string): void {
  rmSync(target, { recursive: true, force: true });
}

/** A hash of the names and contents of these files and folders, given from the project's root. */
export function fingerprint(...sources: string[]): string {
  const hash = createHash("sha1");
  for (const source of sources.filter((each) => existsSync(fromRoot(each)))) {
    const isFolder = statSync(fromRoot(source)).isDirectory();
    for (const file of isFolder ? filesUnder(fromRoot(source)).map((name) => `${source}/${name}`) : [source]) {
      hash.update(`\0${file}\0`).update(readFileSync(fromRoot(file)));
    }
  }
  return hash.digest("hex");
}

const TOOLCHAIN = fingerprint("tools", "package-lock.json");

interface Step {
  name: string;
  /** Everything that the result depends on, besides the tools themselves. */
  inputs: unknown;
  /** The files and folders that this step owns. They are deleted before it runs. */
  outputs: string[];
  /** Folders that the step fills but does not delete. It runs again if anything goes missing from them. */
  watched?: string[];
}

interface Stamp<T> {
  key: string;
  files: string[];
  result: T;
}

/** LevelDB renames its files whenever it is opened, so only a pack's CURRENT can be expected to stay. */
function lastingFiles(output: string): string[] {
  if (!existsSync(output)) return [];
  if (!statSync(output).isDirectory()) return [output];
  return filesUnder(output)
    .filter((file) => !/(^|\/)(\d+\.(log|ldb)|MANIFEST-\d+|LOG|LOG\.old|LOCK)$/.test(file))
    .map((file) => path.join(output, file));
}

/** Runs a step unless its inputs are unchanged and what it wrote is still there. The result must be JSON. */
export async function cached<T>({ name, inputs, outputs, watched = [] }: Step, run: () => T | Promise<T>): Promise<T> {
  const stampFile = path.join(CACHE, `${name}.json`);
  const key = createHash("sha1").update(TOOLCHAIN).update(JSON.stringify(inputs)).digest("hex");
  const stamp = existsSync(stampFile) ? (JSON.parse(readFileSync(stampFile, "utf8")) as Stamp<T>) : undefined;
  if (stamp?.key === key && stamp.files.every((file) => existsSync(fromRoot(file)))) return stamp.result;

  [stampFile, ...outputs].forEach(remove);
  const result = await run();
  const files = [...outputs, ...watched].flatMap(lastingFiles).map((file) => path.relative(fromRoot(), file));
  write(stampFile, JSON.stringify({ key, files, result }));
  return result;
}
