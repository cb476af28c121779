import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../../practice-table/server/index.ts";

export const id = (name: string) => name.padEnd(16, "0");

export const WORLD = {
  users: [
    { _id: id("gm"), name: "GM", role: 4 },
    { _id: id("pat"), name: "Pat" },
    { _id: id("sam"), name: "Sam" },
  ],
  actors: [
    {
      _id: id("ann"),
      name: "Ann",
      type: "hero",
      ownership: { [id("pat")]: 3 },
      items: [{ _id: id("rope"), name: "Rope" }],
    },
    { _id: id("orc"), name: "Orc", type: "hero", system: { hp: 5 } },
  ],
  scenes: [{ _id: id("cave"), name: "Cave", tokens: [{ _id: id("token"), actorId: id("orc") }] }],
  combats: [{ _id: id("fight"), combatants: [{ _id: id("fighter"), actorId: id("ann") }] }],
  messages: [{ _id: id("note"), author: id("sam") }],
};

/** A folder that lasts for one test, holding a tiny system, a client page and any other files. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "practice-table-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const manifest = { id: "tiny", socket: true, documentTypes: { Actor: { hero: { gmOnlyFields: ["secret"] } } } };
  for (const [path, content] of Object.entries({
    "system/system.json": manifest,
    "public/index.html": "table",
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return { root, system: join(root, "system"), publicDir: join(root, "public") };
}

export async function start(options = {}) {
  const table = await startTable({ ...folder(), world: WORLD, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** A bare client: it keeps what it hears, and each request resolves to the server's reply. */
export async function connect(url: string, user: string, origin = url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/table/socket?user=${user}`, { origin });
  const heard = [];
  const waiting = new Map();
  socket.on("message", (text) => {
    const notice = JSON.parse(String(text));
    heard.push(notice);
    waiting.get(notice.reply)?.(notice);
  });
  await once(socket, "message");
  const ask = (request) =>
    new Promise((resolve) => {
      waiting.set(waiting.size + 1, resolve);
      socket.send(JSON.stringify({ ...request, number: waiting.size }));
    });
  /** `parent` is written as "Scene.cave.Token.token". */
  const write = (action, type, data, parent = "", options = {}) => {
    const steps = [...parent.matchAll(/(\w+)\.(\w+)/g)].map(([, type, name]) => ({ type, id: id(name) }));
    return ask({ kind: "write", write: { action, type, parent: steps, data: [data].flat(), options } });
  };
  return { socket, heard, ask, write };
}
