/** Plain-data helpers that the server and the client must agree on. */

export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Keys that would reach into Object.prototype if they were assigned. */
export const UNSAFE_KEYS: ReadonlySet<string> = new Set(["__proto__", "constructor", "prototype"]);

/** Copies arrays, plain objects and dates; class instances, Sets and Maps are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((v, i) => deepEqual(v, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && deepEqual(a[key], b[key]));
}

/** The plain objects in a value that should be a list of them. */
export function records(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isPlainObject) : [];
}

/** A value that should be a plain object, or an empty one. */
export function record(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

/** Merges a difference into plain data in place: objects merge, arrays are replaced, `-=key` deletes, `==key` replaces. */
export function applyDiff(target: Data, diff: Data): Data {
  for (const [key, value] of Object.entries(diff)) {
    const operator = key.startsWith("-=") || key.startsWith("==") ? key[0] : undefined;
    const name = operator ? key.slice(2) : key;
    if (UNSAFE_KEYS.has(name) || value === undefined) continue;
    if (operator === "-") Reflect.deleteProperty(target, name);
    else if (isPlainObject(value)) target[name] = applyDiff(operator ? {} : record(target[name]), value);
    else target[name] = deepClone(value);
  }
  return target;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS.charAt(n % 62)).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
