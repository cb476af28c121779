/** Packages the real system, so no other unit test may read dist/. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { write } from "../../../tools/build/cache.ts";
import { readJson } from "../../../tools/data.ts";
import { readAllPacks } from "../../../tools/packs/index.ts";
import { filesUnder, fromRoot, ROOT } from "../../../tools/paths.ts";

const folder = mkdtempSync(path.join(tmpdir(), "housebox-release-"));
const env = { ...process.env, NODE_ENV: "production" };
const node = (...flags) => spawnSync(process.execPath, flags, { cwd: ROOT, encoding: "utf8", env });
const pack = (...flags) => node("tools/bootstrap.mjs", "tools/package.ts", "--out", folder, ...flags);
let zip, manifest;

beforeAll(() => {
  const { status, stderr } = pack("--base-url", "https://example.org/v1/");
  expect(status, stderr).toBe(0);
  zip = unzipSync(readFileSync(`${folder}/housebox.zip`));
  for (const [file, bytes] of Object.entries(zip)) write(`${folder}/unzipped/${file}`, bytes);
  manifest = readJson(`${folder}/system.json`);
});

afterAll(() => rmSync(folder, { recursive: true }));

describe("the release", () => {
  it("has the same manifest inside and beside the zip, with addresses only from the flag", () => {
    expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
    expect(manifest.manifest).toBe("https://example.org/v1/system.json");
    expect(manifest.download).toBe("https://example.org/v1/housebox.zip");
    expect(readFileSync(fromRoot("dist/system.json"), "utf8")).not.toMatch(/https?:/);
  });

  it("holds what the manifest names and the notices, but not template.json", () => {
    const named = [...manifest.esmodules, manifest.styles[0].src, manifest.languages[0].path, manifest.license];
    expect(Object.keys(zip)).toEqual(expect.arrayContaining([...named, "assets/fonts/alegreya-OFL.txt"]));
    expect(strFromU8(zip.NOTICE)).toContain("OPEN GAME LICENSE Version 1.0a");
    expect(Object.keys(zip)).not.toContain("template.json");
  });

  it("holds every file that the stylesheet uses", () => {
    const used = [...strFromU8(zip["housebox.css"]).matchAll(/url\(["']?(?!["']?(?:data:|#|%23))([^"')]+)/g)];
    expect(used.map(([, file]) => path.posix.normalize(file)).filter((file) => !zip[file])).toEqual([]);
  });

  it("has 52 card faces and a back, with no lettering on the ace of spades", () => {
    expect(Object.keys(zip).filter((file) => file.startsWith("assets/cards/"))).toHaveLength(53);
    expect(strFromU8(zip["assets/cards/AS.svg"])).not.toContain("<text");
  });

  it.each(readAllPacks().map((each) => [each.info.name, each]))("opens %s whole", async (name, source) => {
    const listed = manifest.packs.find((each) => each.name === name);
    const out = `${folder}/extracted/${name}`;
    await extractPack(`${folder}/unzipped/${listed.path}`, out, { transformName: ({ _id }) => `${_id}.json` });
    const written = [...source.documents, ...source.folders];
    expect(readdirSync(out)).toHaveLength(written.length);
    for (const document of written) expect(readJson(`${out}/${document._id}.json`)).toMatchObject(document);
  });

  it("refuses an address that is not one", () => {
    const { status, stderr } = pack("--base-url", "example");
    expect([status, stderr.trim()]).toEqual([1, '--base-url needs an http or https address, not "example".']);
  });
});

describe("the housebox command", () => {
  it("installs the built system", () => {
    mkdirSync(`${folder}/foundry/Data`, { recursive: true });
    expect(node("bin/housebox.mjs", "install", "--data", `${folder}/foundry`).status).toBe(0);
    expect(filesUnder(`${folder}/foundry/Data/systems/housebox`)).toEqual(filesUnder(fromRoot("dist")));
  });

  it.each([
    [["install", "--data", `${folder}/nowhere`], /^There is no folder/],
    [["install", "--date", "x"], /^Unknown option '--date'/],
    [["instal"], /^Unknown command "instal"/],
  ])("refuses %j with a message and no stack", (flags, message) => {
    const { status, stderr } = node("bin/housebox.mjs", ...flags);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
