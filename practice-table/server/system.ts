import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Data, applyDiff, errorMessage, record } from "../common/data.ts";
import { CORE_VERSIONS, type Generation, type Manifest, type PackListing, type Welcome } from "../common/protocol.ts";
import { TableError } from "./errors.ts";
import { readJsonObject } from "./json-file.ts";
import { type PackContents, readPack } from "./packs.ts";
import { isInside } from "./static-files.ts";

export interface System {
  folder: string;
  manifest: Manifest;
  model: Welcome["model"];
  packs: Map<string, PackContents & { listing: PackListing }>;
  warnings: string[];
}

const LISTS = ["esmodules", "scripts", "styles", "languages", "packs"];

function readManifest(folder: string): Manifest {
  const file = join(folder, "system.json");
  if (!existsSync(file)) throw new TableError(`${folder} is not a Foundry system: it has no system.json.`);
  const data: Data = { documentTypes: {}, ...readJsonObject(file) };
  if (typeof data.id !== "string" || !/^[\w-]+$/.test(data.id)) throw new TableError(`${file} has no valid "id".`);
  for (const key of LISTS) {
    if (!Array.isArray((data[key] ??= []))) throw new TableError(`"${key}" in ${file} must be a list.`);
  }
  const manifest = data as Manifest;
  const missing = [...manifest.esmodules, ...manifest.scripts].find((path) => !existsSync(join(folder, path)));
  if (missing) throw new TableError(`${file} names ${missing}, which is not there. Has the system been built?`);
  return manifest;
}

/** Each type that a template.json lists loses its manifest entry, as it does in Foundry. */
function readTemplate(folder: string, manifest: Manifest): Welcome["model"] {
  const file = join(folder, "template.json");
  const model: Welcome["model"] = {};
  for (const [name, value] of Object.entries(existsSync(file) ? readJsonObject(file) : {})) {
    const section = record(value) as Data & { types?: string[]; htmlFields?: string[]; gmOnlyFields?: string[] };
    for (const type of section.types ?? []) {
      const { templates = [], ...own } = record(section[type]) as { templates?: string[] };
      const parts = [...templates.map((shared) => record(record(section.templates)[shared])), own];
      (model[name] ??= {})[type] = parts.reduce<Data>(applyDiff, {});
      (manifest.documentTypes[name] ??= {})[type] = {
        htmlFields: section.htmlFields,
        gmOnlyFields: section.gmOnlyFields,
      };
    }
  }
  return model;
}

export async function loadSystem(path: string, generation: Generation): Promise<System> {
  const manifest = readManifest(resolve(path));
  const folder = realpathSync(path);
  const system: System = { folder, manifest, model: readTemplate(folder, manifest), packs: new Map(), warnings: [] };
  const read = async (listing: PackListing): Promise<PackContents> => {
    try {
      const location = resolve(folder, (listing.path ?? `packs/${listing.name}`).replace(/\.db$/, ""));
      if (!isInside(folder, location)) throw new Error("it lies outside the system's folder");
      const contents = await readPack(location, listing.type);
      const newer = contents.documents.find((source) => isFromNewerCore(source, generation));
      if (newer) throw new Error(`${String(newer.name)} was made by a newer Foundry than ${CORE_VERSIONS[generation]}`);
      return contents;
    } catch (error) {
      system.warnings.push(`The pack "${listing.name}" is empty here: ${errorMessage(error)}.`);
      return { documents: [], folders: [] };
    }
  };
  const packs = await Promise.all(manifest.packs.map(async (listing) => ({ listing, ...(await read(listing)) })));
  for (const pack of packs) system.packs.set(pack.listing.name, pack);
  return system;
}

function isFromNewerCore(source: Data, generation: Generation): boolean {
  const { coreVersion } = record(source._stats);
  return (
    typeof coreVersion === "string" && coreVersion.localeCompare(CORE_VERSIONS[generation], "en", { numeric: true }) > 0
  );
}
