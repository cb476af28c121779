/** Expands the short form that authors write into whole Foundry documents. */
import { FOE } from "../art/icons.ts";
import { stableId } from "../../src/engine/ids.ts";
import { mapText, merge, nest, SourceError, type Data } from "../data.ts";
import { sourceManifest } from "../manifest-source.ts";
import { SYSTEM_URL } from "../paths.ts";
import { adventureContents, type Contents } from "./adventure.ts";
import { Links } from "./links.ts";
import { markdownWith, type Markdown } from "./markdown.ts";
import { checkedSlug, type Compact, type PackSources, type PackType, type ResultSource } from "./sources.ts";

export interface FullDocument extends Data {
  _id: string;
  name: string;
  type?: string;
  img?: string;
  system?: Data;
  items?: FullDocument[];
  pages?: FullDocument[];
  results?: FullDocument[];
}

/** The slugs that lead to a document, from its pack down. They give its id, and its name in messages. */
type Trail = [string, ...string[]];

const SORT_STEP = 100_000;
/** Foundry's server rejects a macro without an author. The id need not be a user's. */
const MACRO_AUTHOR = stableId("macro author");
const DISPOSITION = { hostile: -1, friendly: 1 };
const SHOWN = { onOwnerHover: 20, onHover: 30, toOwner: 40 };

const { id: systemId, version: systemVersion, compatibility } = sourceManifest();
/** Foundry migrates a document stamped older than itself and refuses one stamped newer. */
export const STATS = { coreVersion: compatibility.minimum, systemId, systemVersion };

function iconPath(icon: string | undefined): string | undefined {
  return icon && `${SYSTEM_URL}/assets/icons/${icon}.svg`;
}

function prototypeToken({ name, type, img }: Compact): Data {
  const hero = type === "character";
  return {
    name,
    actorLink: hero,
    disposition: hero ? DISPOSITION.friendly : DISPOSITION.hostile,
    displayName: hero ? SHOWN.onHover : SHOWN.onOwnerHover,
    displayBars: SHOWN.toOwner,
    bar1: { attribute: "hp" },
    sight: { enabled: hero },
    texture: img && { src: img },
  };
}

/** Gives a repeated slug a number, so that an actor can carry two daggers. */
export function numbered(slugs: string[]): string[] {
  const seen = new Map<string, number>();
  return slugs.map((slug) => {
    const count = (seen.get(slug) ?? 0) + 1;
    seen.set(slug, count);
    return count === 1 ? slug : `${slug}-${count}`;
  });
}

export function slugOf({ id, from, name }: Compact, where: string): string {
  const fromName = name?.toLowerCase().match(/[a-z0-9]+/g);
  return checkedSlug(id ?? from?.split("/")[1] ?? fromName?.join("-"), where);
}

export class Expander {
  readonly links: Links;

  constructor(readonly sources: PackSources) {
    this.links = new Links(sources);
  }

  markdown(where: string): Markdown {
    return markdownWith((reference) => this.links.uuid(reference, where));
  }

  /** The folder is left to the caller, who knows whether the document lives in a pack or a world. */
  expand(kind: PackType, written: Compact, trail: Trail): FullDocument {
    const where = trail.join("/");
    const compact = this.#inherit(kind, written, trail.at(-1) ?? "", [where]);
    const {
      id: _slug,
      folder: _folder,
      icon,
      description,
      markdown,
      items,
      effects,
      pages,
      results,
      contents,
      ...rest
    } = compact;
    if (typeof rest.name !== "string") throw new SourceError(`${where} needs a name.`);
    const hasSystem = kind === "Item" || kind === "Actor";
    if (hasSystem && !rest.type) throw new SourceError(`${where} needs a type.`);

    const img = rest.img ?? iconPath(icon && rest.type === "monster" ? FOE + icon : icon);
    const prose = {
      ...markdown,
      ...(description && { [hasSystem ? "system.description" : "description"]: description }),
    };
    const html = Object.entries(prose).map(([field, text]) => nest(field, this.markdown(where).block(text)));
    const parts: Record<PackType, () => Data> = {
      Item: () => ({ effects: this.#effects(effects, trail) }),
      Actor: () => ({
        prototypeToken: prototypeToken({ ...rest, img }),
        items: this.#items(items, trail),
        effects: this.#effects(effects, trail),
      }),
      JournalEntry: () => ({ pages: this.#pages(pages, trail) }),
      RollTable: () => this.#table(results, trail),
      Macro: () => ({ type: "script", scope: "global", author: MACRO_AUTHOR }),
      Adventure: () => {
        const journal = this.expand("JournalEntry", { name: rest.name, pages }, trail);
        const inside = (kind: PackType, each: Compact): FullDocument =>
          this.expand(kind, each, [...trail, kind, slugOf(each, where)]);
        return adventureContents(contents as Contents, trail, journal, inside);
      },
    };
    const document = merge({ _id: stableId(...trail), img, _stats: STATS }, parts[kind](), rest, ...html);
    return mapText(document as FullDocument, (text) =>
      /^uuid:\S+$/.test(text) ? this.links.uuid(text.slice("uuid:".length), where) : text,
    );
  }

  /** Lays a document over the one that its `from` names. */
  #inherit(kind: PackType, { from, ...own }: Compact, slug: string, chain: string[]): Compact {
    if (!from) return merge(kind === "Item" ? { system: { identifier: own.id ?? slug } } : {}, own);
    const [pack = "", baseSlug = ""] = from.split("/");
    const where = chain.join(" > ");
    const base = this.sources.find(from);
    if (!base || this.sources.info(pack)?.type !== kind)
      throw new SourceError(`${where}: there is no ${kind} ${from}.`);
    if (chain.includes(from)) throw new SourceError(`${where}: "from" goes round in a circle.`);
    const inherited = this.#inherit(kind, base, baseSlug, [...chain, from]);
    if (own.icon) delete inherited.img;
    return merge(inherited, { _stats: { compendiumSource: this.links.uuid(from, where) } }, own);
  }

  #items(items: Compact[] = [], trail: Trail): FullDocument[] {
    const slugs = items.map((item) => slugOf(item, trail.join("/")));
    const unique = numbered(slugs);
    return items.map((item, index) => ({
      sort: (index + 1) * SORT_STEP,
      ...this.expand("Item", { id: slugs[index], ...item }, [...trail, unique[index] ?? ""]),
    }));
  }

  #effects(effects: Compact[] = [], trail: Trail): Data[] {
    return effects.map(({ id, icon, ...effect }, index) =>
      merge({ _id: stableId(...trail, "effect", id ?? String(index)), img: iconPath(icon), _stats: STATS }, effect),
    );
  }

  #pages(pages: Compact["pages"] = [], trail: Trail): Data[] {
    return pages.map(({ id, name, level, markdown }, index) => ({
      _id: stableId(...trail, id),
      name,
      type: "text",
      title: { show: true, level },
      text: { format: 1, content: this.markdown([...trail, id].join("/")).block(markdown) },
      sort: (index + 1) * SORT_STEP,
      ownership: { default: -1 },
      _stats: STATS,
    }));
  }

  #table(written: Compact["results"] = [], trail: Trail): Data {
    const where = trail.join("/");
    let last = 0;
    const results = written.map((each, index) => {
      const result: ResultSource = typeof each === "object" ? each : { text: each };
      const { range = [last + 1, last + (result.weight ?? 1)], document, text = "" } = result;
      const [low, high] = typeof range === "number" ? [range, range] : range;
      if (!(Number.isInteger(low) && Number.isInteger(high) && low <= high)) {
        throw new SourceError(`${where}: the range ${JSON.stringify(range)} must be a number or [low, high].`);
      }
      last = high;
      const target = document ? this.sources.find(document) : undefined;
      return {
        _id: stableId(...trail, String(index)),
        type: document ? "document" : "text",
        name: result.name ?? target?.name ?? "",
        img: iconPath(result.icon ?? target?.icon),
        description: this.markdown(where).inline(String(text)),
        documentUuid: document && this.links.uuid(document, where),
        weight: high - low + 1,
        range: [low, high],
        drawn: false,
        _stats: STATS,
      };
    });
    return { formula: `1d${last}`, replacement: true, displayRoll: true, results };
  }
}
