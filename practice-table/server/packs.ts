import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import type { Data } from "../common/data.ts";
import { kindOf } from "../common/hierarchy.ts";

export interface PackContents {
  documents: Data[];
  folders: Data[];
}

const cache = new Map<string, { stamp: string; contents: Promise<PackContents> }>();

/** The database keeps each embedded document under its own key, and only its id in the parent. */
function assemble(rows: Map<string, Data>, type: string, level: string, id: string): Data {
  const source = rows.get(`!${level}!${id}`);
  if (!source) throw new Error(`the entry !${level}!${id} is missing`);
  for (const [field, childType] of Object.entries(kindOf(type).embedded)) {
    const ids: unknown = source[field];
    if (!Array.isArray(ids)) continue;
    source[field] = ids.map((child) => assemble(rows, childType, `${level}.${field}`, `${id}.${String(child)}`));
  }
  return source;
}

async function readCopy(folder: string, type: string): Promise<PackContents> {
  // LevelDB locks and rewrites the folder it opens, so only a copy is opened.
  const copy = await mkdtemp(join(tmpdir(), "practice-table-pack-"));
  try {
    await cp(folder, copy, { recursive: true, dereference: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    const rows = new Map(
      await database
        .iterator()
        .all()
        .finally(() => database.close()),
    );
    const all = (name: string): Data[] => {
      const level = kindOf(name).collection;
      const keys = [...rows.keys()].filter((key) => key.startsWith(`!${level}!`));
      return keys.map((key) => assemble(rows, name, level, key.slice(level.length + 2)));
    };
    return { documents: all(type), folders: all("Folder") };
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** Reads a compiled pack, once per process unless its files change. */
export async function readPack(folder: string, type: string): Promise<PackContents> {
  if (!existsSync(join(folder, "CURRENT"))) throw new Error("it has not been compiled");
  const files = await Promise.all((await readdir(folder)).map((name) => stat(join(folder, name))));
  const stamp = type + files.map((file) => `${String(file.size)}:${String(file.mtimeMs)}`).join();
  let entry = cache.get(folder);
  if (entry?.stamp !== stamp) cache.set(folder, (entry = { stamp, contents: readCopy(folder, type) }));
  return entry.contents;
}

/** An index holds no system data until a client asks for it. */
export function indexEntry(source: Data): Data {
  const { _id, name, img, type, sort, folder } = source;
  return { _id, name, img, type, sort, folder };
}
