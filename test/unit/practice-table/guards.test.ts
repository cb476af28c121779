import { symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect, folder, start } from "./support.ts";

/** Unlike fetch, this sends the path and the Host header exactly as given. */
function status(url: string, path: string, headers = {}) {
  return new Promise((resolve, reject) => {
    get(url, { path, headers }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

test("it serves its own page and the system's files", async () => {
  const { url } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await status(url, "/?user=Pat")).toBe(200);
  expect(await status(url, "/systems/tiny/system.json", { origin: url })).toBe(200);
});

test.each([
  { host: "elsewhere.invalid" },
  { origin: "http://elsewhere.invalid" },
  { origin: "null" },
  { "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" },
])("it refuses a request with %j", async (headers) => {
  expect(await status((await start()).url, "/", headers)).toBe(403);
});

test.each(["http://elsewhere.invalid", ""])("it refuses a socket from the origin %j", async (origin) => {
  await expect(connect((await start()).url, "GM", origin)).rejects.toThrow("403");
});

test("it serves nothing outside its folders, and nothing hidden", async () => {
  const place = folder({ "private.txt": "private", "system/.env": "private" });
  symlinkSync(place.root, join(place.system, "link"), "junction");
  const { url } = await start(place);
  const ways = [
    "../private.txt",
    "%2e%2e/private.txt",
    "..%2fprivate.txt",
    "..%5cprivate.txt",
    "link/private.txt",
    ".env",
    "%00",
  ];
  for (const way of [...ways, join(place.root, "private.txt")]) {
    expect([
      way,
      await status(url, encodeURI(`/${way}`)),
      await status(url, `/systems/tiny/${way.replaceAll(" ", "%20")}`),
    ]).toEqual([way, 404, 404]);
  }
  expect(await status(url, "/../private.txt")).toBe(404);
  expect(await status(url, "/%zz")).toBe(400);
});

test("nonsense on the socket is refused and play goes on", async () => {
  const table = await start();
  const gm = await connect(table.url, "GM");
  const before = table.world;
  for (const text of ["{", "null", '{"kind":"write"}', '{"kind":"dance"}']) gm.socket.send(text);
  expect(await gm.write("create", "constructor", {})).toMatchObject({ kind: "refused" });
  expect(table.refusals).toHaveLength(5);
  expect(table.world).toEqual(before);
});
