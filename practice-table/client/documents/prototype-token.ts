import { DEFAULT_TOKEN, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../common/constants.ts";
import { game } from "../core/globals.ts";
import { DataModel } from "../data/data-model.ts";
import * as fields from "../data/fields.ts";
import { type Schema, flag, nullableText, number, text } from "./schema-parts.ts";

/** What a token shares with its prototype. The table has no maps, so light and most of sight are not kept. */
export function tokenAppearance(): Schema {
  const display = (): fields.DataField => number(0, { choices: Object.values(TOKEN_DISPLAY_MODES) });
  const bar = (key: "primaryTokenAttribute" | "secondaryTokenAttribute"): fields.DataField =>
    new fields.SchemaField({
      attribute: new fields.StringField({ nullable: true, blank: false, initial: () => game.system[key] || null }),
    });
  const src = new fields.FilePathField({ categories: ["IMAGE", "VIDEO"], initial: DEFAULT_TOKEN });
  return {
    name: text(),
    displayName: display(),
    displayBars: display(),
    actorLink: flag(),
    width: number(1),
    height: number(1),
    texture: new fields.SchemaField({ src, scaleX: number(1), scaleY: number(1), tint: nullableText() }),
    lockRotation: flag(),
    disposition: number(TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(TOKEN_DISPOSITIONS) }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
    sight: new fields.SchemaField({ enabled: flag(), range: number(0) }),
    flags: new fields.ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare disposition: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return { ...tokenAppearance(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }

  get actor(): DataModel | null {
    return this.parent;
  }
}
