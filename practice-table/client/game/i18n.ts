import { type Data, record } from "../../common/data.ts";
import { expandObject, getProperty, mergeObject } from "../core/objects.ts";
import { fetchJsonWithTimeout } from "../core/utils.ts";
import type { DataModel } from "../data/data-model.ts";
import { ArrayField, type DataField, SchemaField, TypedObjectField } from "../data/fields.ts";
import { game, generation } from "../core/globals.ts";

function label(field: DataField, words: Data): void {
  if (typeof words.label === "string") field.label = words.label;
  if (typeof words.hint === "string") field.hint = words.hint;
  if (field instanceof SchemaField) for (const [name, child] of field.entries()) label(child, record(words[name]));
  else if (field instanceof ArrayField || field instanceof TypedObjectField)
    label(field.element, record(words.element));
}

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};
  /** The top-level keys of the system's own files. A missing key under one of them is the system's mistake. */
  readonly #ownRoots = new Set<string>();

  /** Gives a model's fields their labels and hints from `<prefix>.FIELDS`. */
  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) label(model.schema, record(getProperty(game.i18n.translations, `${prefix}.FIELDS`)));
  }

  async load(urls: string[]): Promise<void> {
    for (const file of await Promise.all(urls.map(fetchJsonWithTimeout))) {
      const words = expandObject(record(file));
      for (const root of Object.keys(words)) this.#ownRoots.add(root);
      mergeObject(this.translations, words);
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  #lookUp(key: string): string {
    const words = getProperty(this.translations, key);
    if (typeof words === "string") return words;
    const root = /^([\w-]+)\.\S*$/.exec(key)?.[1];
    if (root !== undefined && this.#ownRoots.has(root)) console.error(`Missing translation: ${key}`);
    return key;
  }

  /** Only v14 fills in data here. */
  localize(key: string, data?: Data): string {
    return data && generation >= 14 ? this.format(key, data) : this.#lookUp(key);
  }

  /** A placeholder without data reads "undefined", as in Foundry. */
  format(key: string, data: Data = {}): string {
    return this.#lookUp(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    return objects.sort((a, b) => String(getProperty(a, key)).localeCompare(String(getProperty(b, key)), this.lang));
  }
}
