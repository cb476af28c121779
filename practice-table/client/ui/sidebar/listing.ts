import { draggable, el, icon } from "../dom.ts";
import type { Folder, IndexEntry } from "../host.ts";

interface ListingConfig {
  documentName: string;
  entries: IndexEntry[];
  folders: Folder[];
  open(entry: IndexEntry): unknown;
  controls?(entry: IndexEntry): HTMLElement | false;
}

/** A searchable tree of folders and entries, which remembers its search and closed folders between renders. */
export class Listing {
  readonly search = el("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
  readonly element = el("ol", { class: "directory-list plain" });
  readonly #closed = new Set<string>();
  #config: ListingConfig | undefined;

  constructor() {
    this.search.addEventListener("input", () => this.#config && this.show(this.#config));
  }

  show(config: ListingConfig): HTMLElement {
    this.#config = config;
    const rows = this.#level(config, undefined);
    this.element.replaceChildren(...(rows.length > 0 ? rows : [el("li", { class: "hint" }, "Nothing here.")]));
    return this.element;
  }

  #level(config: ListingConfig, parent: Folder | undefined): HTMLElement[] {
    const query = this.search.value.trim().toLowerCase();
    const inParent = (id: unknown): boolean => config.folders.find((folder) => folder.id === id) === parent;
    const order = (a: IndexEntry | Folder, b: IndexEntry | Folder): number =>
      (parent?.sorting === "m" ? (a.sort ?? 0) - (b.sort ?? 0) : 0) ||
      a.name.localeCompare(b.name, "en", { numeric: true });
    const folders = config.folders.filter((folder) => inParent(folder._source.folder)).sort(order);
    const entries = config.entries.filter(({ folder, name }) => inParent(folder) && name.toLowerCase().includes(query));
    return [
      ...folders.flatMap((folder) => this.#folder(config, folder)),
      ...entries.sort(order).map((entry) => this.#entry(config, entry)),
    ];
  }

  #folder(config: ListingConfig, folder: Folder): HTMLElement[] {
    const rows = this.#level(config, folder);
    if (rows.length === 0) return [];
    const open = this.search.value !== "" || !this.#closed.has(folder.id);
    const details = el(
      "details",
      { open },
      el("summary", {}, icon("folder"), folder.name),
      el("ol", { class: "plain" }, ...rows),
    );
    details.addEventListener("toggle", () => this.#closed[details.open ? "delete" : "add"](folder.id));
    return [el("li", { class: "folder", "data-folder-id": folder.id }, details)];
  }

  #entry(config: ListingConfig, entry: IndexEntry): HTMLElement {
    const image = entry.img && el("img", { src: entry.img, alt: "", loading: "lazy", draggable: "false" });
    const name = el("button", { type: "button", class: "entry-name" }, image, entry.name);
    name.addEventListener("click", () => config.open(entry));
    const row = el(
      "li",
      { class: "directory-item entry document", "data-entry-id": entry._id },
      name,
      config.controls?.(entry),
    );
    return draggable(row, { type: config.documentName, uuid: entry.uuid });
  }
}
