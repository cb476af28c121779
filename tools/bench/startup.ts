import { statSync } from "node:fs";
import { fromRoot, SYSTEM_URL } from "../paths.ts";
import type { GamePlan } from "./games.ts";
import type { Reading } from "./samples.ts";
import type { Seat } from "./seat.ts";

/** Every script of the system's that the page had asked for by the time it was ready, uncompressed. */
export function startupKiB({ scripts }: Seat, { id }: GamePlan): Reading[] {
  const prefix = `/${SYSTEM_URL}/`;
  const files = scripts.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const bytes = files.reduce((sum, file) => sum + statSync(fromRoot("dist", file)).size, 0);
  return [{ name: id, value: bytes / 1024, note: files.join(", ") }];
}
