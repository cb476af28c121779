import { type Data, UNSAFE_KEYS, applyDiff, deepClone, isPlainObject, record } from "../../common/data.ts";
import { type CleanOptions, DataField, type Verdict } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";

/** A model given where data is expected stands for its source. */
export function asData(value: unknown): Data {
  const model = value as { toObject?: () => Data };
  return !isPlainObject(value) && typeof model.toObject === "function" ? model.toObject() : record(value);
}

/** Merges a change key by key, honouring `-=key` and `==key`. Keys that have no field are dropped. */
function mergeKeys(before: Data, change: Data, fieldFor: (key: string) => DataField | undefined, root?: Data): Data {
  const after = { ...before };
  for (const [key, value] of Object.entries(change)) {
    const name = key.replace(/^[-=]=/, "");
    const field = fieldFor(name);
    if (!field || value === undefined || UNSAFE_KEYS.has(name)) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(after, name);
    else after[name] = field.merge(key === name ? before[name] : undefined, value, root ?? after);
  }
  return after;
}

function mapValues(data: Data, transform: (value: unknown, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, transform(value, key)]));
}

export class SchemaField extends DataField {
  declare fields: Record<string, DataField>;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Record<string, DataField>, options: Data = {}, context = {}) {
    super(options, context);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields: Record<string, DataField>): void {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
  }

  *[Symbol.iterator](): Generator<DataField> {
    yield* this.values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  protected override _emptyValue(): Data {
    return {};
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = asData(value);
    const inner = { ...options, source: options.source ?? data };
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      if (options.partial) for (const key of [`-=${name}`, `==${name}`]) if (key in data) cleaned[key] = data[key];
      if (options.partial && !(name in data)) continue;
      const result = field.clean(data[name], inner);
      if (result !== undefined) cleaned[name] = result;
    }
    return cleaned;
  }

  override merge(before: unknown, change: unknown, source?: Data): unknown {
    if (!isPlainObject(before) || change === null) return this.clean(change, { source });
    return mergeKeys(before, asData(change), (name) => this.get(name), source);
  }

  protected override _validateType(value: unknown, options: CleanOptions): Verdict {
    if (!isPlainObject(value)) return "must be an object";
    const inner = { ...options, source: options.source ?? value };
    for (const [name, field] of this.entries()) {
      const failure = options.partial && !(name in value) ? undefined : field.validate(value[name], inner);
      if (failure) return failure.under(name);
    }
    return undefined;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlainObject(value)) return value;
    return this.initializeOnto({}, value, model);
  }

  initializeOnto(target: object, source: Data, model: DataModel): object {
    for (const [name, field] of this.entries()) {
      const value = field.initialize(source[name], model);
      const shared = { configurable: true, enumerable: true };
      if (typeof value === "function")
        Object.defineProperty(target, name, { ...shared, get: value as () => unknown, set: () => undefined });
      else if (field.readonly) Object.defineProperty(target, name, { ...shared, value, writable: false });
      else (target as Data)[name] = value;
    }
    return target;
  }

  override toObject(value: unknown): unknown {
    return value
      ? mapValues(this.fields, (field, name) => (field as DataField).toObject((value as Data)[name]))
      : value;
  }

  override migrateSource(source: Data, value: unknown): void {
    if (!isPlainObject(value)) return;
    for (const [name, field] of this.entries()) if (name in value) field.migrateSource(source, value[name]);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): Data {
    return {};
  }

  protected override _cleanType(value: unknown, _options: CleanOptions): unknown {
    return deepClone(asData(value));
  }

  override merge(before: unknown, change: unknown, source: Data): unknown {
    return change === null ? this.clean(change, { source }) : applyDiff(deepClone(record(before)), asData(change));
  }

  protected override _validateType(value: unknown, _options: CleanOptions): Verdict {
    return isPlainObject(value) ? undefined : "must be an object";
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;
  declare validateKey: ((key: string) => unknown) | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = this.adopt(element, "element");
  }

  private _accepts(key: string): boolean {
    try {
      return this.validateKey?.(key) !== false;
    } catch {
      return false;
    }
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = asData(value);
    if (options.partial)
      return mapValues(data, (entry, key) => (key.startsWith("-=") ? entry : this.element.clean(entry, options)));
    return this.merge({}, data, options.source ?? {}) as Data;
  }

  override merge(before: unknown, change: unknown, source: Data): unknown {
    if (change === null) return this.clean(change, { source });
    return mergeKeys(record(before), asData(change), (key) => (this._accepts(key) ? this.element : undefined), source);
  }

  protected override _validateType(value: unknown, options: CleanOptions): Verdict {
    if (!isPlainObject(value)) return "must be an object";
    for (const [key, entry] of Object.entries(value)) {
      const failure = key.startsWith("-=") ? undefined : this.element.validate(entry, options);
      if (failure) return failure.under(key);
    }
    return undefined;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const entry of Object.values(record(value))) this.element.migrateSource(source, entry);
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }
}

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = this.adopt(element, "element");
  }

  protected override _emptyValue(): unknown[] {
    return [];
  }

  /** Elements are whole records even in a partial change, so a change to `list.0.x` loses the rest. */
  protected override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    let list: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) list = Array.from<unknown>(value);
    else if (isPlainObject(value)) {
      list = [];
      for (const [key, entry] of Object.entries(value)) if (/^\d{1,5}$/.test(key)) list[Number(key)] = entry;
    }
    return Array.from(list, (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown, options: CleanOptions): Verdict {
    if (!Array.isArray(value)) return "must be an Array";
    if (value.length < this.min) return `cannot have fewer than ${String(this.min)} elements`;
    if (value.length > this.max) return `cannot have more than ${String(this.max)} elements`;
    for (const [index, entry] of value.entries()) {
      const failure = this.element.validate(entry, { ...options, partial: false });
      if (failure) return failure.under(index);
    }
    return undefined;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as Iterable<unknown>, (entry) => this.element.toObject(entry)) : value;
  }

  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(source, entry);
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
