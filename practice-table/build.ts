/** Bundles the practice table, so that an installed package runs it with plain Node. */
import { createHash } from "node:crypto";
import { chmod, cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { InlineConfig, Plugin } from "vite";

const SOURCE = dirname(fileURLToPath(import.meta.url));
const ROOT = dirname(SOURCE);
const locate = createRequire(import.meta.url).resolve;
const FONT_AWESOME = dirname(locate("@fortawesome/fontawesome-free/package.json"));

/** Core's placeholder images that documents and statuses name, each drawn with a Font Awesome glyph. */
const ICONS = {
  "mystery-man": "user",
  "item-bag": "sack-xmark",
  aura: "sun",
  book: "book",
  d20: "dice-d20",
  "d20-black": "dice-d20",
  "d20-grey": "dice-d20",
  "dice-target": "dice",
  skull: "skull",
  unconscious: "bed",
  sleep: "moon",
  daze: "face-dizzy",
  falling: "person-falling",
  net: "link",
  paralysis: "bolt",
  wing: "feather",
  blind: "eye-slash",
  deaf: "ear-deaf",
  silenced: "comment-slash",
  terror: "ghost",
  fire: "fire",
  frozen: "snowflake",
  lightning: "bolt-lightning",
  blood: "droplet",
  poison: "skull-crossbones",
  invisible: "user-secret",
  shield: "shield",
  sword: "khanda",
};

export interface BuiltTable {
  dir: string;
  publicDir: string;
  /** The command line, and the module that exports `startTable`. */
  cli: string;
  index: string;
}

async function fingerprint(): Promise<string> {
  const entries = await readdir(SOURCE, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...files.sort(), join(ROOT, "package.json")])
    hash.update(relative(ROOT, file)).update(await readFile(file));
  return hash.digest("hex");
}

const grammar: Plugin = {
  name: "peggy",
  async transform(source, id) {
    if (!id.endsWith(".peggy")) return null;
    const { default: peggy } = await import("peggy");
    return { code: peggy.generate(source, { output: "source", format: "es" }), map: null };
  },
};

async function bundle(dir: string): Promise<void> {
  const { build } = await import("vite");
  const shared: InlineConfig = {
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    plugins: [grammar],
  };
  // Hooks, sheet keys and stored rolls all go by class name. Nothing is minified, so stack traces stay readable.
  const common = { minify: false, emptyOutDir: false, target: "es2023", reportCompressedSize: false };
  const output = { keepNames: true, entryFileNames: "[name].js" };
  await build({
    ...shared,
    build: {
      ...common,
      outDir: join(dir, "public/scripts"),
      lib: { entry: join(SOURCE, "client/main.ts"), formats: ["es"] },
      rolldownOptions: { output },
    },
  });
  const input = { cli: join(SOURCE, "server/cli.ts"), index: join(SOURCE, "server/index.ts") };
  await build({
    ...shared,
    ssr: { noExternal: true, external: ["ws", "classic-level"] },
    build: {
      ...common,
      outDir: dir,
      ssr: true,
      rolldownOptions: { input, output: { ...output, chunkFileNames: "[name]-[hash].js" } },
    },
  });
}

async function copyAssets(publicDir: string): Promise<void> {
  await cp(join(SOURCE, "public"), publicDir, { recursive: true });
  const fonts = ["solid-900", "regular-400", "brands-400"].map((font) => `webfonts/fa-${font}.woff2`);
  for (const file of ["LICENSE.txt", "css/all.min.css", ...fonts])
    await cp(join(FONT_AWESOME, file), join(publicDir, "fontawesome", file));
  for (const bundled of ["handlebars", "dompurify"]) {
    await cp(join(locate(bundled), "../../LICENSE"), join(publicDir, `scripts/LICENSE-${bundled}.txt`));
  }
  await cp(join(locate("jquery"), "../../LICENSE.txt"), join(publicDir, "scripts/LICENSE-jquery.txt"));
  await mkdir(join(publicDir, "icons/svg"), { recursive: true });
  for (const [name, glyph] of Object.entries(ICONS)) {
    const svg = await readFile(join(FONT_AWESOME, `svgs/solid/${glyph}.svg`), "utf8");
    const inner = svg.replace("<svg ", '<svg x="20" y="20" width="60" height="60" fill="#f2ecdd" ');
    const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 100 100"><rect width="100" height="100" fill="#57525c"/>${inner}</svg>`;
    await writeFile(join(publicDir, `icons/svg/${name}.svg`), tile);
  }
}

/** Builds into `build/table/`, unless the sources are those it was last built from. A failed build leaves the old one. */
export async function buildTable({ out = join(ROOT, "build/table") } = {}): Promise<BuiltTable> {
  const dir = resolve(out);
  const built = { dir, publicDir: join(dir, "public"), cli: join(dir, "cli.js"), index: join(dir, "index.js") };
  const sources = await fingerprint();
  if ((await readFile(join(dir, "sources.sha256"), "utf8").catch(() => "")) === sources) return built;
  await mkdir(dirname(dir), { recursive: true });
  const draft = await mkdtemp(`${dir}-`);
  try {
    await bundle(draft);
    await copyAssets(join(draft, "public"));
    await writeFile(join(draft, "sources.sha256"), sources);
    await rm(dir, { recursive: true, force: true });
    await chmod(draft, 0o755); // A temporary folder is private to its maker.
    await rename(draft, dir);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return built;
}
