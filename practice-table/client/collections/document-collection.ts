import type { Data } from "../../common/data.ts";
import { Collection } from "../core/collection.ts";
import type { App } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { ModelContext } from "../data/data-model.ts";
import type { Document } from "../documents/document.ts";
import { getDocumentClass } from "../documents/uuid.ts";

/** Documents of one kind. One whose source is invalid is set aside, so that the rest still load. */
export class DocumentCollection<D extends Document = Document> extends Collection<D> {
  readonly apps: App[] = [];
  protected readonly invalidSources = new Map<string, Data>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.invalidSources.keys());
  }

  protected get context(): ModelContext {
    return {};
  }

  /** Builds a document, unprepared, and keeps it. */
  load(source: Data): D | undefined {
    const id = String(source._id);
    try {
      const document = new this.documentClass(source, { ...this.context, unprepared: true }) as D;
      this.invalidSources.delete(id);
      this.set(id, document);
      return document;
    } catch (error) {
      if (!this.invalidSources.has(id))
        Hooks.onError("DocumentCollection#load", error, { msg: `Failed to initialize ${this.documentName} [${id}]` });
      this.invalidSources.set(id, source);
      this.delete(id);
      return undefined;
    }
  }

  /** Forgets a document, valid or not. */
  remove(id: string): void {
    this.invalidSources.delete(id);
    this.delete(id);
  }

  getInvalid(id: string, { strict = true } = {}): D | undefined {
    const source = this.invalidSources.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return source && (new this.documentClass(source, { ...this.context, strict: false, unprepared: true }) as D);
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): D | undefined {
    const document = super.get(id) ?? (invalid ? this.getInvalid(id ?? "", { strict: false }) : undefined);
    if (!document && strict) throw new Error(`${this.documentName} "${String(id)}" does not exist!`);
    return document;
  }

  render(force = false, context: Data = {}): void {
    for (const app of this.apps) app.render({ force, ...context });
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
