import { closeSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { type Data, errorMessage, isPlainObject } from "../common/data.ts";
import { TableError, errorCode } from "./errors.ts";

export function readJsonObject(file: string): Data {
  let value: unknown;
  try {
    value = JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    const reason = errorCode(error) === "ENOENT" ? "there is no such file" : errorMessage(error);
    throw new TableError(`Cannot read ${file}: ${reason}.`);
  }
  if (!isPlainObject(value)) throw new TableError(`Cannot read ${file}: it does not hold a JSON object.`);
  return value;
}

/** Writes beside the file and renames, so that the file is always the old text or the new, never a part. */
export function writeJsonWhole(file: string, value: unknown): void {
  const draft = `${file}.draft`;
  const handle = openSync(draft, "w");
  try {
    writeFileSync(handle, JSON.stringify(value));
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
  renameSync(draft, file);
}
