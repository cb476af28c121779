import type { EmbeddedCollection } from "../collections/embedded.ts";
import { game } from "../core/globals.ts";
import * as fields from "../data/fields.ts";
import { Document } from "./document.ts";
import {
  type Schema,
  filed,
  flag,
  identity,
  nullableText,
  number,
  ownership,
  requiredName,
  typed,
} from "./schema-parts.ts";

export class JournalEntryPage extends Document {
  declare title: { show: boolean; level: number };
  declare text: { content: string; format: number };
  declare sort: number;

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typed("JournalEntryPage", "text"),
      name: requiredName(),
      title: new fields.SchemaField({ show: flag(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
      text: new fields.SchemaField({
        content: new fields.HTMLField(),
        markdown: new fields.StringField(),
        format: number(1),
      }),
      src: nullableText(),
      sort: new fields.IntegerSortField(),
      ownership: ownership(-1),
    };
  }
}

export class JournalEntry extends Document {
  declare readonly pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...filed(), pages: new fields.EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
