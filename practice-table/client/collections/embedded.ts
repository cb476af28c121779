import type { Data } from "../../common/data.ts";
import type { ModelContext } from "../data/data-model.ts";
import type { Document } from "../documents/document.ts";
import { DocumentCollection } from "./document-collection.ts";

/** The documents inside another. Each child's source is the very object in its parent's source. */
export class EmbeddedCollection<D extends Document = Document> extends DocumentCollection<D> {
  constructor(
    readonly name: string,
    documentName: string,
    readonly model: Document,
  ) {
    super(documentName);
  }

  protected override get context(): ModelContext {
    return { parent: this.model };
  }

  get documentsByType(): Record<string, D[]> {
    const groups = Object.fromEntries(this.documentClass.TYPES.map((type): [string, D[]] => [type, []]));
    for (const document of this) groups[document.type]?.push(document);
    return groups;
  }

  /** Follows the parent's source, keeping the instance of every document that is still there. */
  initialize(sources: Data[]): void {
    const known = new Map(this.entries());
    this.clear();
    for (const source of sources) {
      const id = String(source._id);
      const kept = known.get(id);
      const document = kept ?? this.load(source);
      if (!document) continue;
      document._source = kept ? source : Object.assign(source, document._source);
      document._initialize({ unprepared: true });
      this.set(id, document);
    }
  }
}
