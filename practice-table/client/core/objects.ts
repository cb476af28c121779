/** The part of `foundry.utils` that reads and reshapes nested objects. */
import { type Data, UNSAFE_KEYS, deepClone, deepEqual, isPlainObject } from "../../common/data.ts";
import { strictOptions } from "./strict.ts";

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  if (Array.isArray(value)) return "Array";
  for (const kind of [Set, Map, Promise, Error, HTMLElement]) if (value instanceof kind) return kind.name;
  return "Unknown";
}

function isContainer(value: unknown): value is Data {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isContainer(object)) return undefined;
  if (path in object) return object[path];
  let target: unknown = object;
  for (const key of path.split(".")) {
    if (!isContainer(target)) return undefined;
    target = target[key];
  }
  return target;
}

export function hasProperty(object: unknown, path: string): boolean {
  if (!path || !isContainer(object)) return false;
  if (path in object) return true;
  const cut = path.lastIndexOf(".");
  const parent = cut < 0 ? undefined : getProperty(object, path.slice(0, cut));
  return isContainer(parent) && path.slice(cut + 1) in parent;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  if (!hasProperty(object, path)) return false;
  const cut = path.lastIndexOf(".");
  const parent = cut < 0 ? object : (getProperty(object, path.slice(0, cut)) as object);
  return Reflect.deleteProperty(parent, path.slice(cut + 1));
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expand(inner));
  return expanded;
}

export function expandObject(object: object): Data {
  return expand(object) as Data;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

/** What `other` would change in `original`. */
export function diffObject(original: object, other: object, options: { inner?: boolean } = {}): Data {
  strictOptions("diffObject", options, ["inner"]);
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if (options.inner && !(key in original)) continue;
    const before = (original as Data)[key];
    if (isPlainObject(before) && isPlainObject(value)) {
      const inner = diffObject(before, value, options);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!deepEqual(before, value)) diff[key] = value;
  }
  return diff;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

const MERGE_OPTIONS = "insertKeys insertValues overwrite recursive inplace performDeletions applyOperators".split(" ");

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const operators = options.performDeletions ?? options.applyOperators;
  for (const [key, value] of Object.entries(other)) {
    if (UNSAFE_KEYS.has(key)) continue;
    const before = target[key];
    if (operators && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (operators && key.startsWith("==")) target[key.slice(2)] = value;
    else if (!Object.hasOwn(target, key)) {
      if (insert)
        target[key] = isPlainObject(value) ? mergeInto({}, value, { ...options, insertValues: true }, true) : value;
    } else if (recursive && isPlainObject(before) && isPlainObject(value))
      mergeInto(before, value, options, insertValues);
    else if (overwrite || before === undefined) target[key] = value;
  }
  return target;
}

const expandIfDotted = (data: Data): Data =>
  Object.keys(data).some((key) => key.includes(".")) ? expandObject({ ...data }) : data;

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Data {
  strictOptions("mergeObject", options, MERGE_OPTIONS);
  if (!isContainer(original) || !isContainer(other)) throw new Error("One of original or other are not Objects!");
  const target: Data = options.inplace === false ? deepClone(original) : original;
  const expanded = expandIfDotted(target);
  if (expanded !== target) {
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
    Object.assign(target, expanded);
  }
  return mergeInto(target, expandIfDotted(other), options, options.insertKeys ?? true) as T & Data;
}
