import { game } from "../core/globals.ts";
import { ColorField, IntegerSortField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { type Schema, identity, reference, requiredName, text } from "./schema-parts.ts";

export class Folder extends Document {
  declare folder: Folder | null;

  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      type: requiredName(),
      description: text(),
      folder: reference("Folder"),
      sorting: text("a"),
      sort: new IntegerSortField(),
      color: new ColorField(),
    };
  }

  /** Index entries in a compendium; documents in the world. */
  get contents(): object[] {
    if (this.compendium) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const folders = (this.compendium?.folders ?? game.folders).contents as Folder[];
    const children = folders.filter((folder) => folder._source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
