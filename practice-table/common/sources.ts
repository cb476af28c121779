/** Changes to document sources that the server and the client must make alike. */
import { type Data, applyDiff, deepClone, record, records } from "./data.ts";
import { kindOf } from "./hierarchy.ts";

/** Applies an update in place. Embedded documents merge by id, and one with a new id is added. */
export function applyUpdate(type: string, source: Data, diff: Data): void {
  const { embedded } = kindOf(type);
  for (const [key, value] of Object.entries(diff)) {
    const childType = Object.hasOwn(embedded, key) ? embedded[key] : undefined;
    if (!childType) {
      applyDiff(source, { [key]: value });
      continue;
    }
    const children = new Map(records(source[key]).map((child) => [child._id, child]));
    for (const change of records(value)) {
      const child = children.get(change._id) ?? {};
      applyUpdate(childType, child, change);
      children.set(change._id, child);
    }
    source[key] = [...children.values()];
  }
}

/**
 * An unlinked token's actor. The delta's fields merge over the base actor's;
 * its items and effects replace those of the same id, and a tombstone removes one.
 */
export function actorWithDelta(base: Data, delta: Data): Data {
  const actor = deepClone(base);
  for (const key of ["name", "type", "img", "system", "ownership", "flags"]) {
    if (delta[key] !== null) applyDiff(actor, { [key]: delta[key] });
  }
  for (const key of ["items", "effects"]) {
    const children = new Map(records(actor[key]).map((child) => [child._id, child]));
    for (const child of records(delta[key])) {
      if (child._tombstone) children.delete(child._id);
      else children.set(child._id, deepClone(child));
    }
    actor[key] = [...children.values()];
  }
  return actor;
}

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = record(source.ownership);
  return Number(ownership[userId] ?? ownership.default ?? 0);
}
