/** Fields that hold a data model or refer to a document. */
import { type Data, applyDiff, deepClone, isPlainObject, randomID, record, records } from "../../common/data.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import { game } from "../core/globals.ts";
import type { Document } from "../documents/document.ts";
import { configFor, getDocumentClass } from "../documents/uuid.ts";
import { type CleanOptions, DataField, type Verdict } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";
import { ObjectField, SchemaField, asData } from "./nested-fields.ts";
import { DocumentIdField } from "./simple-fields.ts";

export class EmbeddedDataField extends SchemaField {
  declare model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}, context = {}) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  protected override _validateType(value: unknown, options: CleanOptions): Verdict {
    return (
      super._validateType(value, options) ?? (options.partial ? undefined : this.model.jointProblem(record(value)))
    );
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isPlainObject(value) ? new this.model(value, { parent, adopt: true }) : value;
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}

/** A document's `system`: the model registered for its subtype, or else plain data. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    return configFor(this.documentName).dataModels[typeof type === "string" ? type : "base"];
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    const type = options.source?.type;
    const model = this.getModelForType(type);
    if (model) return model.cleanData(asData(value), { partial: options.partial });
    const defaults = options.partial ? undefined : game.model[this.documentName]?.[String(type)];
    return defaults ? applyDiff(deepClone(defaults), asData(value)) : deepClone(asData(value));
  }

  override merge(before: unknown, change: unknown, source: Data): unknown {
    if (before === undefined) return this.clean(change, { source });
    return this.getModelForType(source.type)?.schema.merge(before, change) ?? super.merge(before, change, source);
  }

  protected override _validateType(value: unknown, options: CleanOptions): Verdict {
    const model = this.getModelForType(options.source?.type);
    if (!model) return super._validateType(value, options);
    return (
      model.schema.validate(value, { partial: options.partial }) ??
      (options.partial ? undefined : model.jointProblem(record(value)))
    );
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(record(value), { parent, adopt: true }) : deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? deepClone(value) : (value as DataModel).toObject(false);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) source.system = this.getModelForType(source.type)?.migrateDataSafe(value) ?? value;
  }
}

/** Invalid children do not make their parent invalid: the collection sets them aside. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, readonly: true, initial: [] });
  }

  get model(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    if (options.partial) return value;
    return Array.from(value as Iterable<unknown>, (child) => {
      const source = this.model.cleanData(asData(child));
      source._id ??= randomID();
      return source;
    });
  }

  /** Entries merge by id; one with a new id is added. Each entry that changes must be valid. */
  override merge(before: unknown, change: unknown): unknown {
    if (!Array.isArray(change)) throw new Error(`${this.fieldPath} must be updated with an array.`);
    const children = new Map(records(before).map((child) => [child._id, child]));
    for (const entry of change.map(asData)) {
      const existing = children.get(entry._id);
      const child = existing
        ? this.model.changedSource(existing, entry)
        : this.model.cleanData(this.model.migrateDataSafe(entry));
      this.model.assertValid(child);
      children.set((child._id ??= randomID()), child);
    }
    return [...children.values()];
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const name = this.name ?? "";
    const kept: unknown = Reflect.get(parent, name);
    const collection =
      kept instanceof EmbeddedCollection ? kept : new EmbeddedCollection(name, this.documentName, parent as Document);
    collection.initialize(records(value));
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection).toObject(false);
  }

  override migrateSource(_source: Data, value: unknown): void {
    for (const child of records(value)) this.model.migrateDataSafe(child);
  }
}

/** Stored as an id; read as the world document, or null once that is gone. */
export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  constructor(
    readonly model: { documentName: string },
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(value: unknown): unknown {
    if (this.idOnly) return value;
    return () => game.collections.get(this.model.documentName)?.get(value as string | null) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?._id ?? value;
  }
}
