import { readFile, realpath } from "node:fs/promises";
import { extname, isAbsolute, join, relative, sep } from "node:path";

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
  ".ttf": "font/ttf",
  ".otf": "font/otf",
};

export interface Content {
  type: string;
  body: Buffer | string;
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** A file under a folder. Hidden files, and links that lead out of the folder, count as missing. */
export async function readInside(folder: string, path: string): Promise<Content | undefined> {
  if (path.split(/[/\\]/).some((part) => part.startsWith("."))) return undefined;
  try {
    const file = await realpath(join(folder, path));
    if (!isInside(await realpath(folder), file)) return undefined;
    return {
      type: CONTENT_TYPES[extname(file).toLowerCase()] ?? "application/octet-stream",
      body: await readFile(file),
    };
  } catch {
    return undefined;
  }
}
