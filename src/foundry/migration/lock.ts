import { DATA_VERSION } from "../../rules/format";
import { refuse } from "../../rules/text";
import { readSetting } from "../settings";

/** The format that the world was last brought up to. A new world has none yet, and is in the present one. */
export function worldVersion(): number {
  return Number(readSetting("dataVersion")) || DATA_VERSION;
}

/** Nothing is written to a world in another format: a newer one is not ours to read, and an older one must wait. */
export function mayWrite(): boolean {
  return worldVersion() === DATA_VERSION;
}

export function mustBeWritable(): void {
  const found = worldVersion();
  if (!mayWrite()) refuse(found > DATA_VERSION ? "migration.newer" : "migration.older", { found, known: DATA_VERSION });
}
