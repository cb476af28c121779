/**
 * `node tools/bootstrap.mjs FILE [ARGUMENTS]` installs any missing packages, then runs a TypeScript tool.
 * It is plain JavaScript because it has to run on a fresh clone.
 */
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} file
 * @returns {{ version?: string, packages?: Record<string, { version?: string, optional?: boolean }> }}
 */
function read(file) {
  return existsSync(path.join(ROOT, file)) ? JSON.parse(readFileSync(path.join(ROOT, file), "utf8")) : {};
}

/** @returns {boolean} Whether every package that the lockfile requires is there, at its version. */
function installed() {
  // A linked folder is shared with another checkout, and `npm ci` would empty it.
  if (lstatSync(path.join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  return Object.entries(read("package-lock.json").packages ?? {}).every(
    ([folder, { version, optional }]) => !folder || optional || read(`${folder}/package.json`).version === version,
  );
}

/** @returns {boolean} Whether it worked. */
function install() {
  console.error("Installing the packages that Housebox is built with. This happens once.");
  // When `npm pack` or `npm install` calls us, its own settings arrive in the environment; these flags overrule them.
  const flags = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run", "--no-global"];
  const npm = process.env.npm_execpath;
  const [program, ...script] = npm?.endsWith("npm-cli.js") ? [process.execPath, npm] : ["npm"];
  const shell = program === "npm" && process.platform === "win32";
  return spawnSync(program, [...script, ...flags], { cwd: ROOT, stdio: ["ignore", 2, 2], shell }).status === 0;
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Housebox needs Node 20.19 or later; this is ${process.versions.node}. See https://nodejs.org.`);
  process.exitCode = 1;
} else if (installed() || install()) {
  const [tool = ""] = process.argv.splice(2, 1);
  (await import("tsx/cjs/api")).register();
  (await import("tsx/esm/api")).register();
  await import(pathToFileURL(path.join(ROOT, tool)).href);
} else {
  console.error("The packages could not be installed; npm's message is above. Check your connection and try again.");
  process.exitCode = 1;
}
