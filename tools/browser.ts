/** Finds a Chromium-based browser for the tests, or installs one. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { SourceError } from "./data.ts";
import { fromRoot } from "./paths.ts";

// The headless shell comes first, since it opens a window in half the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "microsoft-edge-stable",
  "chromium-browser",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

export const LAUNCH_ARGUMENTS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

function onPath(name: string): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.resolve(folder, name));
}

export function findBrowser(): string | undefined {
  const { HOUSEBOX_BROWSER: chosen, LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
  if (chosen && !existsSync(chosen)) throw new SourceError(`HOUSEBOX_BROWSER is ${chosen}, which does not exist.`);
  return [
    ...(chosen ? [chosen] : []),
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...[PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder) =>
      folder ? WINDOWS_PROGRAMS.map((program) => path.join(folder, program)) : [],
    ),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

function run(program: string, ...flags: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, flags, { stdio: "inherit", env }).status === 0;
}

export function ensureBrowser(): string {
  if (!findBrowser() && process.getuid?.() === 0 && onPath("apt-get").some((file) => existsSync(file))) {
    console.log("No browser was found. Installing Debian's Chromium.");
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core");
    // Older Debian releases lack this one, and the full browser then serves.
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell");
  }
  if (!findBrowser()) {
    console.log("No browser was found. Downloading Playwright's Chromium.");
    run(process.execPath, fromRoot("node_modules/@playwright/test/cli.js"), "install", "--no-shell", "chromium");
  }
  const browser = findBrowser();
  if (browser) return browser;
  throw new SourceError(
    "The browser tests need Chromium, Chrome or Edge, and none could be found or installed.\n" +
      "Install one (on Debian: sudo apt-get install chromium), or set HOUSEBOX_BROWSER to its full path. Then run npm test again.",
  );
}
