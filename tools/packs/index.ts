/** The project's own packs, read from their sources. */
import { SourceError } from "../data.ts";
import { fromRoot } from "../paths.ts";
import { Expander, type FullDocument } from "./expand.ts";
import { expandPack, type Pack } from "./pack.ts";
import { PackSources } from "./sources.ts";

export type { FullDocument } from "./expand.ts";
export type { Compact } from "./sources.ts";

export const sources = await PackSources.open(fromRoot("packs"));
export const expander = new Expander(sources);

/** Every document in a pack, as it is compiled. */
export function readPack(name: string): FullDocument[] {
  const info = sources.info(name);
  if (!info) throw new SourceError(`There is no pack "${name}".`);
  return expandPack(expander, info).documents;
}

/** The one document that `pack/slug` names. */
export function readDocument(reference: string): FullDocument {
  const [pack = "", slug = ""] = reference.split("/");
  const [info, compact] = [sources.info(pack), sources.find(reference)];
  if (!info || !compact) throw new SourceError(`There is no document ${reference}.`);
  return expander.expand(info.type, compact, [pack, slug]);
}

export function readAllPacks(): Pack[] {
  return sources.packs.map((info) => expandPack(expander, info));
}
