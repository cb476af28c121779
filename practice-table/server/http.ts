import type { IncomingMessage, ServerResponse } from "node:http";
import type { Generation } from "../common/protocol.ts";
import { type Content, readInside } from "./static-files.ts";
import type { System } from "./system.ts";

export interface Site {
  system: System;
  publicDir: string;
  generation: Generation;
}

/**
 * The table has no passwords, so no other web page may reach it:
 * not directly (Origin, Sec-Fetch-Site), nor through a name that resolves to this machine (Host).
 */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? "" : `:${String(socket.localPort)}`;
  const host = headers.host ?? "";
  if (host !== `127.0.0.1${port}` && host !== `localhost${port}`) return false;
  if (headers.origin !== undefined) return headers.origin === `http://${host}`;
  const foreign = headers["sec-fetch-site"] === "cross-site" || headers["sec-fetch-site"] === "same-site";
  return !foreign || headers["sec-fetch-dest"] === "document";
}

function json(value: unknown): Content {
  return { type: "application/json", body: JSON.stringify(value) };
}

async function find(site: Site, path: string): Promise<Content | undefined> {
  const systemRoute = `/systems/${site.system.manifest.id}/`;
  if (path.startsWith(systemRoute)) return readInside(site.system.folder, path.slice(systemRoute.length));
  if (path === "/table/generation") return json(site.generation);
  if (path.startsWith("/table/packs/")) {
    const pack = site.system.packs.get(path.slice("/table/packs/".length));
    return pack && json(pack.documents);
  }
  return readInside(site.publicDir, path === "/" ? "index.html" : path);
}

function pathOf(request: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent((request.url ?? "/").replace(/\?.*/s, ""));
  } catch {
    return undefined;
  }
}

export async function serve(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const answer = (status: number, content: Content | string): void => {
    const { type, body } = typeof content === "string" ? { type: "text/plain", body: content } : content;
    response.writeHead(status, {
      "Content-Type": type,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      "X-Frame-Options": "SAMEORIGIN",
    });
    response.end(body);
  };
  const path = pathOf(request);
  if (!isOwnRequest(request)) answer(403, "The practice table answers only its own pages.");
  else if (request.method !== "GET" && request.method !== "HEAD") answer(405, "Only GET is allowed.");
  else if (path === undefined) answer(400, "That address is malformed.");
  else {
    const content = await find(site, path);
    if (content) answer(200, content);
    else answer(path === "/favicon.ico" ? 204 : 404, "Not found.");
  }
}
