/** Changes travel as nested data with `-=key` and `==key`, whichever generation's notation they were written in. */
import { type Data, deepClone, deepEqual, isPlainObject, record, records } from "../../common/data.ts";
import { kindOf } from "../../common/hierarchy.ts";
import { generation } from "../core/globals.ts";
import { expandObject } from "../core/objects.ts";

export class ForcedDeletion {
  readonly operator = "-=";
}

export class ForcedReplacement {
  readonly operator = "==";

  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function spellOperators(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(spellOperators);
  if (!isPlainObject(value)) return value;
  const entries = Object.entries(value).map(([key, inner]): [string, unknown] => {
    if (inner instanceof ForcedDeletion) return [inner.operator + key, null];
    if (inner instanceof ForcedReplacement) return [inner.operator + key, deepClone(inner.value)];
    if (key.startsWith("-=") && inner !== null) throw new Error(`The value of the deletion key "${key}" must be null.`);
    return [key, spellOperators(inner)];
  });
  return Object.fromEntries(entries);
}

/** A private, nested copy of a change. Without `recursive`, each top-level key replaces what is there. */
export function normalise(change: object, recursive = true): Data {
  const nested = spellOperators(expandObject({ ...change })) as Data;
  if (recursive) return nested;
  const replacing = (key: string, value: unknown): string =>
    typeof value === "object" && value && !key.includes("=") ? `==${key}` : key;
  return Object.fromEntries(Object.entries(nested).map(([key, value]) => [replacing(key, value), value]));
}

/** v14 only warns about the old notation; here it is an error, so that a test notices. */
export function reportOldOperators(change: unknown): void {
  if (generation < 14 || !(isPlainObject(change) || Array.isArray(change))) return;
  for (const [key, value] of Object.entries(change)) {
    if (/(^|\.)[-=]=/.test(key)) console.error(`The key "${key}" is deprecated since v14: use foundry.data.operators.`);
    reportOldOperators(value);
  }
}

interface DiffOptions {
  /** Include what the change names even where it changes nothing. */
  keepUnchanged?: boolean;
  documentName?: string | undefined;
}

/** What must be sent to turn `before` into `after`, given the change that led there. */
export function difference(
  before: Data,
  after: Data,
  change: Data,
  { keepUnchanged = false, documentName }: DiffOptions = {},
): Data {
  const embedded = documentName === undefined ? {} : kindOf(documentName).embedded;
  const diff: Data = {};
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) diff[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    const replaced = `==${key}` in change;
    const named = keepUnchanged && (replaced || key in change);
    if (!named && deepEqual(old, value)) continue;
    if (replaced) diff[`==${key}`] = deepClone(value);
    else if (Object.hasOwn(embedded, key)) {
      const olds = new Map(records(old).map((child) => [child._id, child]));
      const changes = new Map(records(change[key]).map((child) => [child._id, child]));
      diff[key] = records(value).flatMap((child) => {
        const was = olds.get(child._id);
        if (!was) return [deepClone(child)];
        const inner = difference(was, child, changes.get(child._id) ?? {}, {
          keepUnchanged,
          documentName: embedded[key],
        });
        return Object.keys(inner).length > 0 ? [{ ...inner, _id: child._id }] : [];
      });
    } else if (isPlainObject(old) && isPlainObject(value))
      diff[key] = difference(old, value, record(change[key]), { keepUnchanged });
    else diff[key] = deepClone(value);
  }
  return diff;
}
