import { type Data, deepClone, errorMessage, isPlainObject } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { expandObject } from "../core/objects.ts";
import { difference, normalise } from "./changes.ts";
import { type CleanOptions, type DataField, DataModelValidationFailure } from "./data-field.ts";
import { SchemaField, asData } from "./nested-fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  strict?: boolean;
  /** The table's own: the data is already clean and valid, and becomes the source without being copied. */
  adopt?: boolean;
  [more: string]: unknown;
}

export interface UpdateSourceOptions {
  dryRun?: boolean;
  recursive?: boolean;
  /** False keeps unchanged values in the returned difference. */
  diff?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/**
 * Data with a schema: migrated, cleaned, validated, then exposed as properties.
 * The constructor does all of that, so subclasses `declare` their properties and use no `#private` in it.
 */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.adopt ? data : this._initializeSource(data, context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    if (!context.adopt) this.validate({ strict: context.strict ?? true });
    this._initialize(context);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) schemas.set(this, (schema = this._buildSchema()));
    return schema;
  }

  protected static _buildSchema(): SchemaField {
    return new SchemaField(this.defineSchema());
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      const migrated: unknown = this.migrateData(source);
      if (!isPlainObject(migrated)) throw new Error("migrateData must return the data");
      return migrated;
    } catch (error) {
      Hooks.onError("DataModel.migrateData", error, { msg: `Failed data migration for ${this.name}` });
      return source;
    }
  }

  static validateJoint(_data: Data): void {
    // A subclass throws here when its fields disagree with one another.
  }

  static jointProblem(data: Data): string | undefined {
    try {
      this.validateJoint(data);
      return undefined;
    } catch (error) {
      return errorMessage(error);
    }
  }

  static assertValid(source: Data): void {
    const failure = this.schema.validate(source) ?? this.jointProblem(source);
    if (failure === undefined) return;
    const label = typeof source._id === "string" ? `${this.name} [${source._id}]` : this.name;
    throw (typeof failure === "string" ? new DataModelValidationFailure(failure) : failure).asError(label);
  }

  /** The source after a change, sharing whatever did not change. Migration sees the partial change too. */
  static changedSource(source: Data, change: Data): Data {
    return this.schema.merge(source, this.migrateDataSafe(change)) as Data;
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(JSON.parse(json) as Data);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  get invalid(): boolean {
    return this.schema.validate(this._source) !== undefined;
  }

  protected _initializeSource(data: object, _context: ModelContext): Data {
    const model = this.constructor as typeof DataModel;
    return model.cleanData(model.migrateDataSafe(expandObject(asData(data))));
  }

  protected _configure(_context: ModelContext): void {
    // Runs once, before the first initialisation.
  }

  _initialize(_context: ModelContext = {}): void {
    this.schema.initializeOnto(this, this._source, this);
  }

  reset(): void {
    this._initialize();
  }

  /** With `clean`, the given changes are cleaned in place, as a sheet's submission relies on. */
  validate({
    changes,
    clean = false,
    strict = true,
  }: { changes?: Data; clean?: boolean; strict?: boolean; fallback?: boolean } = {}): boolean {
    const model = this.constructor as typeof DataModel;
    try {
      if (changes && clean) {
        const cleaned = model.cleanData(changes, { partial: true, source: { ...this._source, ...changes } });
        for (const key of Object.keys(changes)) Reflect.deleteProperty(changes, key);
        Object.assign(changes, cleaned);
      }
      model.assertValid(changes ? model.changedSource(this._source, normalise(changes)) : this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.warn(errorMessage(error));
      return false;
    }
  }

  /** Changes this copy only. Throws, and changes nothing, if the result would be invalid. */
  updateSource(changes: object = {}, options: UpdateSourceOptions = {}): Data {
    const model = this.constructor as typeof DataModel & { documentName?: string };
    const change = normalise(changes, options.recursive);
    const after = model.changedSource(this._source, change);
    model.assertValid(after);
    const diff = difference(this._source, after, change, {
      keepUnchanged: options.diff === false,
      documentName: model.documentName,
    });
    if (!options.dryRun) {
      this.replaceSource(after);
      this._initialize();
    }
    return diff;
  }

  /** Keeps the source object itself, which the parent's source also holds. */
  replaceSource(source: Data): void {
    for (const key of Object.keys(this._source)) if (!(key in source)) Reflect.deleteProperty(this._source, key);
    Object.assign(this._source, source);
  }

  clone(changes: object = {}, context: ModelContext = {}): this {
    const model = this.constructor as typeof DataModel;
    return new model(model.changedSource(this.toObject(), normalise(changes)), {
      parent: this.parent,
      ...context,
    }) as this;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}
