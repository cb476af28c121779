import type { Data } from "../../common/data.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { game } from "../core/globals.ts";
import { EmbeddedCollectionField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { type Schema, filed, image, typed } from "./schema-parts.ts";
import type { User } from "./user.ts";

export class Item extends Document {
  declare img: string | null;
  declare sort: number;
  declare readonly effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Item"),
      img: image((source) => this.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  override getUserLevel(user: User = game.user): number {
    return this.parent ? this.parent.getUserLevel(user) : super.getUserLevel(user);
  }

  getRollData(): object {
    return this.system ?? {};
  }
}
