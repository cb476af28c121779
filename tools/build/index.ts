import { existsSync } from "node:fs";
import { iconsInCode, releasedIcons } from "../art/icons.ts";
import { SourceError } from "../data.ts";
import { manifest } from "../manifest.ts";
import { fromRoot } from "../paths.ts";
import { buildCards, buildFonts, buildIcons, buildLanguage, buildMaps, copyFiles } from "./assets.ts";
import { CACHE, remove, write } from "./cache.ts";
import { buildDeclarations, buildScript, buildStyles } from "./code.ts";
import { buildContent } from "./content.ts";

export interface BuildOptions {
  /** Start from nothing, so that no stray file can reach a release. */
  clean?: boolean;
  /** Leave the script unminified, for debugging. */
  readable?: boolean;
}

/** Writes the system to dist/ and the demo worlds to build/worlds/. */
export async function buildSystem({ clean = false, readable = false }: BuildOptions = {}): Promise<void> {
  if (clean) [CACHE, fromRoot("dist")].forEach(remove);
  // The manifest goes last, so a folder whose build failed is never taken for a system.
  remove(fromRoot("dist/system.json"));

  const { assets, brokenLinks } = await buildContent();
  const icons = { ...releasedIcons(), ...iconsInCode() };
  for (const [file, where] of Object.entries(assets)) {
    const name = /^assets\/(?:icons|glyphs)\/(.+)\.svg$/.exec(file)?.[1];
    if (name) icons[name] ??= where;
  }
  await buildIcons(icons);
  await buildCards();
  await buildMaps();
  await buildFonts();
  await buildLanguage();
  await copyFiles();
  await buildStyles();
  await buildScript(readable);
  await buildDeclarations();

  const missing = Object.entries(assets).filter(([file]) => !existsSync(fromRoot("dist", file)));
  if (missing.length)
    throw new SourceError(missing.map(([file, where]) => `${where}: there is no ${file}.`).join("\n"));
  for (const link of brokenLinks) console.warn(`Warning: ${link}`);
  write(fromRoot("dist/system.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
}
