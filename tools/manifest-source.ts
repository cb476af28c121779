import { type Data, readJson } from "./data.ts";
import { fromRoot } from "./paths.ts";

export interface Manifest extends Data {
  id: string;
  version: string;
  compatibility: { minimum: string };
}

/** The top-level manifest, with the package's version: there is one place to raise it. */
export function sourceManifest(): Manifest {
  const { version } = readJson(fromRoot("package.json")) as { version: string };
  return { ...(readJson(fromRoot("system.json")) as Manifest), version };
}
