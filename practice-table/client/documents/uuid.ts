/** Finding documents and their classes. This file imports no class, so any file may import it. */
import { kindOf } from "../../common/hierarchy.ts";
import type { IndexEntry } from "../collections/compendium.ts";
import type { DocumentCollection } from "../collections/document-collection.ts";
import { CONFIG, game } from "../core/globals.ts";
import { strictOptions } from "../core/strict.ts";
import type { DocumentConfig } from "../game/config.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export function configFor(documentName: string): DocumentConfig {
  kindOf(documentName);
  return Reflect.get(CONFIG, documentName) as DocumentConfig;
}

export function getDocumentClass(documentName: string): typeof Document {
  return configFor(documentName).documentClass;
}

export interface ParsedUuid {
  uuid: string;
  collection: DocumentCollection | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
  type: string | undefined;
  id: string | undefined;
  embedded: string[];
}

interface UuidOptions {
  relative?: Document;
  strict?: boolean;
  invalid?: boolean;
}

function absolute(uuid: string, relative: Document | undefined): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  const own = relative.uuid;
  return uuid.lastIndexOf(".") === 0 ? own.slice(0, own.lastIndexOf(".")) + uuid : own + uuid;
}

export function parseUuid(text: string, { relative }: UuidOptions = {}): ParsedUuid {
  const uuid = absolute(text, relative);
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  if (pack && parts.length % 2 === 1) parts.unshift(pack.documentName);
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = uuid.startsWith("Compendium.") ? pack : game.collections.get(primaryType);
  return {
    uuid,
    collection,
    primaryType,
    primaryId,
    documentId: primaryId,
    type: parts.at(-2),
    id: parts.at(-1),
    embedded,
  };
}

/** Follows pairs of document name and id downwards. */
export function descend(from: Document | null | undefined, [type, id, ...rest]: string[]): Document | null {
  if (!from || type === undefined) return from ?? null;
  if (from.documentName === "Token" && type === "Actor") return descend((from as TokenDocument).actor, rest);
  const field = Object.entries(kindOf(from.documentName).embedded).find(([, name]) => name === type)?.[0];
  return field === undefined ? null : descend(from.getEmbeddedCollection(field).get(id), rest);
}

export async function fromUuid(uuid: string | null | undefined, options: UuidOptions = {}): Promise<Document | null> {
  strictOptions("fromUuid", options, ["relative", "invalid"]);
  if (!uuid) return null;
  const { collection, primaryId = "", embedded } = parseUuid(uuid, options);
  const pack = game.packs.find((candidate) => candidate === collection);
  return descend(pack ? await pack.getDocument(primaryId) : collection?.get(primaryId, options), embedded);
}

/** For a compendium document that is not loaded, this gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined, options: UuidOptions = {}): Document | IndexEntry | null {
  const { strict = true, invalid = false } = strictOptions("fromUuidSync", options, ["relative", "invalid", "strict"]);
  if (!uuid) return null;
  const { collection, primaryId, embedded } = parseUuid(uuid, options);
  const pack = game.packs.find((candidate) => candidate === collection);
  if (!pack) return descend(collection?.get(primaryId, { invalid }), embedded);
  if (embedded.length === 0) return pack.get(primaryId) ?? pack.index.get(primaryId) ?? null;
  if (strict) throw new Error(`fromUuidSync was invoked on "${uuid}", an embedded document in a compendium.`);
  return null;
}
