import { type Data, deepClone } from "../../common/data.ts";
import { notImplemented } from "../core/strict.ts";
import type { DataModel } from "./data-model.ts";

export interface CleanOptions {
  /** Leave out what the data leaves out, rather than filling it in. */
  partial?: boolean;
  /** The whole record being cleaned. */
  source?: Data;
}

/** One invalid value, at a path relative to the field that reports it. */
export class DataModelValidationFailure {
  constructor(
    readonly message: string,
    readonly invalidValue?: unknown,
    readonly path = "",
  ) {}

  under(key: string | number): DataModelValidationFailure {
    return new DataModelValidationFailure(
      this.message,
      this.invalidValue,
      [key, this.path].filter((part) => part !== "").join("."),
    );
  }

  toString(): string {
    return this.path ? `${this.path}: ${this.message}` : this.message;
  }

  asError(label = ""): DataModelValidationError {
    return new DataModelValidationError(label ? `${label} validation errors: ${this.toString()}` : this.toString());
  }
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

/** What a type's own check finds: nothing, a reason, or a failure deeper down. */
export type Verdict = string | DataModelValidationFailure | undefined;

/** Options become properties, so every field class declares them and initialises none. */
export class DataField {
  declare options: Data;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  static get _defaults(): Data {
    const validationError = "is not a valid value";
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError,
    };
  }

  constructor(options: Data = {}, { name, parent }: { name?: string; parent?: DataField } = {}) {
    if ("persisted" in options) throw notImplemented('The field option "persisted"');
    Object.assign(this, { options, name, parent });
    for (const [key, value] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, options[key] === undefined ? value : options[key]);
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  protected adopt<F extends DataField>(child: F, name: string): F {
    if (!(child instanceof DataField))
      throw new Error(`The "${name}" field is not an instance of the DataField class.`);
    if (child.parent)
      throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
    return Object.assign(child, { name, parent: this });
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown).call(this, source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** What a required field holds when it has no initial value. */
  protected _emptyValue(): unknown {
    return undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    const given =
      value === undefined || (value === null && !this.nullable) ? this.getInitialValue(options.source) : value;
    return given === undefined || given === null ? given : this._cleanType(given, options);
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  /** The value after a change, leaving `before` untouched. Most fields are replaced whole. */
  merge(_before: unknown, change: unknown, source: Data): unknown {
    return this.clean(change, { source });
  }

  validate(value: unknown, options: CleanOptions = {}): DataModelValidationFailure | undefined {
    const verdict = this._judge(value, options);
    return typeof verdict === "string" ? new DataModelValidationFailure(verdict, value) : verdict;
  }

  private _judge(value: unknown, options: CleanOptions): Verdict {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    const verdict = this._validateType(value, options);
    const custom = this.options.validate as ((value: unknown, options: CleanOptions) => unknown) | undefined;
    if (verdict !== undefined || !custom) return verdict;
    try {
      return custom.call(this, value, options) === false ? this.validationError : undefined;
    } catch (error) {
      return error instanceof Error ? error.message : this.validationError;
    }
  }

  protected _validateType(_value: unknown, _options: CleanOptions): Verdict {
    return undefined;
  }

  /** Turns a source value into what the model exposes. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** Runs the migrations of any models inside this field's source, in place. */
  migrateSource(_source: Data, _value: unknown): void {
    // Most fields hold no model.
  }

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }
}
