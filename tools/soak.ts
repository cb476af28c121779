/** `npm run soak [-- --seed N --actions N --foundry 13|14]`: the long run of the soak test. */
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { ensureBrowser } from "./browser.ts";
import { command } from "./command.ts";
import { messageOf, SourceError } from "./data.ts";
import { ROOT } from "./paths.ts";

const USAGE = "Usage: npm run soak -- [--seed NUMBER] [--actions NUMBER] [--foundry 13|14]";

function readFlags(): Record<"seed" | "actions" | "foundry", string> {
  const options = {
    seed: { type: "string", default: "1" },
    actions: { type: "string", default: "1000" },
    foundry: { type: "string", default: "13" },
  } as const;
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    throw new SourceError(`${messageOf(error)}\n${USAGE}`);
  }
}

await command(() => {
  const { seed, actions, foundry } = readFlags();
  const fits = [seed, actions].every((value) => /^[1-9]\d{0,8}$/.test(value)) && ["13", "14"].includes(foundry);
  if (!fits) throw new SourceError(USAGE);
  ensureBrowser();
  const flags = ["node_modules/@playwright/test/cli.js", "test", "soak/soak.spec", "--project", `v${foundry}`];
  const env = { ...process.env, SOAK_SEED: seed, SOAK_ACTIONS: actions };
  process.exitCode = spawnSync(process.execPath, flags, { cwd: ROOT, stdio: "inherit", env }).status ?? 1;
});
