/** `npm run screenshots`: plays the scenes in test/screenshots/ and saves the README's pictures. */
import { spawnSync } from "node:child_process";
import { ensureBrowser } from "./browser.ts";
import { command } from "./command.ts";
import { ROOT } from "./paths.ts";

await command(() => {
  ensureBrowser();
  const flags = ["node_modules/@playwright/test/cli.js", "test", "-c", "test/screenshots", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, flags, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
});
