/** `npm run package`: writes the release zip and its manifest. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { strToU8, zipSync } from "fflate";
import { write } from "./build/cache.ts";
import { command, returnToTypedFolder } from "./command.ts";
import { type Data, readJson, SourceError } from "./data.ts";
import { filesUnder, fromRoot } from "./paths.ts";

const ZIP = "housebox.zip";
const USAGE = `Options:
  --base-url URL      where this release's ${ZIP} and system.json will be published
  --manifest-url URL  a lasting address for the newest system.json (default: the one under --base-url)
  --out DIR           where to write them (default: release)`;
/** LevelDB's lock and diary. The numbered .log files hold data, and stay. */
const LITTER = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

function webAddress(flag: string, value: string): string {
  if (URL.canParse(value) && /^https?:$/.test(new URL(value).protocol)) return value;
  throw new SourceError(`--${flag} needs an http or https address, not "${value}".`);
}

function addresses(base: string | undefined, manifest: string | undefined): Data {
  if (base === undefined) {
    if (manifest === undefined) return {};
    throw new SourceError("--manifest-url needs --base-url too, or Foundry would have nothing to download.");
  }
  const folder = webAddress("base-url", base).replace(/\/+$/, "");
  return { manifest: webAddress("manifest-url", manifest ?? `${folder}/system.json`), download: `${folder}/${ZIP}` };
}

await command(async () => {
  const text = { type: "string" } as const;
  const options = { "base-url": text, "manifest-url": text, out: text, help: { type: "boolean" } } as const;
  const { values } = parseArgs({ options });
  if (values.help) return console.log(USAGE);
  const urls = addresses(values["base-url"], values["manifest-url"]);

  const { buildSystem } = await import("./build/index.ts");
  await buildSystem({ clean: true });
  const manifest = `${JSON.stringify({ ...(readJson(fromRoot("dist/system.json")) as Data), ...urls }, null, 2)}\n`;
  const files = filesUnder(fromRoot("dist"))
    .filter((file) => !LITTER.test(file))
    .map((file) => [file, readFileSync(fromRoot("dist", file))] as const);

  returnToTypedFolder();
  const out = path.resolve(values.out ?? fromRoot("release"));
  write(path.join(out, ZIP), zipSync({ ...Object.fromEntries(files), "system.json": strToU8(manifest) }));
  write(path.join(out, "system.json"), manifest);
  console.log(`Wrote ${ZIP} and system.json in ${out}.`);
  if (!urls.download) console.log("They hold no web address. To install by manifest URL, package with --base-url URL.");
});
