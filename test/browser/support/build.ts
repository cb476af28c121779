import { spawnSync } from "node:child_process";
import { ROOT } from "../../../tools/paths.ts";

/** The tests run the built system, so they never start on a stale one. An unchanged build takes about a second. */
export default function build(): void {
  const flags = ["--import", "tsx", "tools/build.ts", "--table", ...(process.env.READABLE ? ["--readable"] : [])];
  if (spawnSync(process.execPath, flags, { cwd: ROOT, stdio: "inherit" }).status !== 0) {
    throw new Error("The build failed; its message is above.");
  }
}
