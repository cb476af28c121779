/** Finds the game-icons that the sources name, and draws them. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SourceError } from "../data.ts";
import { filesUnder, fromRoot } from "../paths.ts";

const PAPER = "#f3ead3";
const INK = "#2a2118";
const EDGE = "#8a7655";
/** An icon named with this in front is paper on dark red, so that a foe's token stands out from a friend's. */
export const FOE = "foes/";
const FOE_GROUND = "#7a1f1a";

/** Icon names, each with the first place that asks for it. */
export type IconUses = Record<string, string>;

const BY_PATH = /assets\/(?:icons|glyphs)\/([\w/-]+)\.svg/g;
const PATTERNS: Record<string, RegExp[]> = {
  src: [/\b(?:icon|glyph)\(\s*"([^"]+)"/g, /\bglyph: "([^"]+)"/g, BY_PATH],
  templates: [/\bhb-icon\s+["']([^"']+)["']/g, /\bglyph=["']([a-z0-9-]+)["']/g, BY_PATH],
  styles: [/\bglyph\(\s*"([^"]+)"/g, BY_PATH],
};
const COMMENTS = /^\s*\/\/.*|^\s*\/\*[^]*?\*\/|\{\{!--[^]*?--\}\}/gm;

const RELEASED = "tools/art/released-icons.txt";

/** Worlds store the paths of their pictures, so an icon that has been released is shipped for good. */
export function releasedIcons(): IconUses {
  const names = readFileSync(fromRoot(RELEASED), "utf8").trim().split(/\s+/);
  return Object.fromEntries(names.map((name) => [name, RELEASED]));
}

export function iconsInCode(): IconUses {
  const uses: IconUses = {};
  for (const [folder, patterns] of Object.entries(PATTERNS)) {
    for (const file of filesUnder(fromRoot(folder))) {
      const text = readFileSync(fromRoot(folder, file), "utf8").replace(COMMENTS, "");
      for (const [, name = ""] of patterns.flatMap((pattern) => [...text.matchAll(pattern)])) {
        uses[name] ??= `${folder}/${file}`;
      }
    }
  }
  return uses;
}

function letterPairs(name: string): Set<string> {
  return new Set([...`-${name}`].map((_, index) => `-${name}-`.slice(index, index + 2)));
}

/** The most alike names, by the share of letter pairs that they have in common. */
export function nearMatches(name: string, names: string[]): string[] {
  const wanted = letterPairs(name);
  const likeness = (other: string): number => {
    const pairs = letterPairs(other);
    return [...wanted].filter((pair) => pairs.has(pair)).length / (wanted.size + pairs.size);
  };
  return names
    .map((other) => ({ other, score: likeness(other) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 8)
    .map(({ other }) => other);
}

export interface IconArt {
  name: string;
  /** Ink on a paper tile: legible on any background, and as a token. */
  icon: string;
  /** The bare shape, for CSS masks. */
  glyph: string;
}

/** Foundry's canvas cannot draw an SVG that lacks a width and height. */
function svg(content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${content}</svg>`;
}

export function iconArt(uses: IconUses): IconArt[] {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  const unknown = Object.entries(uses)
    .filter(([name]) => !Object.hasOwn(icons, name.replace(FOE, "")))
    .map(
      ([name, where]) =>
        `${where}: there is no icon "${name}". Near: ${nearMatches(name, Object.keys(icons)).join(", ")}.`,
    );
  if (unknown.length) throw new SourceError(unknown.join("\n"));

  return Object.keys(uses).map((name) => {
    const [ground, ink] = name.startsWith(FOE) ? [FOE_GROUND, PAPER] : [PAPER, INK];
    const tile = `<rect x="6" y="6" width="500" height="500" rx="64" fill="${ground}" stroke="${EDGE}" stroke-width="12"/>`;
    const body = icons[name.replace(FOE, "")]?.body ?? "";
    const inked = `<g transform="translate(51 51) scale(.8)">${body.replaceAll("currentColor", ink)}</g>`;
    return { name, icon: svg(tile + inked), glyph: svg(body) };
  });
}
