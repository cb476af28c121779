import { type Data, isValidId } from "../../common/data.ts";
import { DataField, type Verdict } from "./data-field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data) | undefined;

function checkChoice(choices: Choices, value: string | number): Verdict {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list || (Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, value))) return undefined;
  return `${String(value)} is not a valid choice`;
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): Verdict {
    return typeof value === "boolean" ? undefined : "must be a boolean";
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices;

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable === true;
  }

  /** Out-of-range numbers are clamped, not refused. */
  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) {
      const base = this.min ?? 0;
      number = Number((base + Math.round((number - base) / this.step) * this.step).toFixed(8));
    }
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): Verdict {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.positive && value <= 0) return "must be a positive number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    if (value < (this.min ?? -Infinity)) return `must be at least ${String(this.min)}`;
    if (value > (this.max ?? Infinity)) return `must be at most ${String(this.max)}`;
    return checkChoice(this.choices, value);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (this.choices) Object.assign(this, { blank: options.blank === true, nullable: options.nullable === true });
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  override clean(value: unknown, options = {}): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  protected override _cleanType(value: unknown): unknown {
    return String(value);
  }

  protected override _validateType(value: unknown): Verdict {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return checkChoice(this.choices, value) ?? this._validateText(value);
  }

  protected _validateText(_text: string): Verdict {
    return undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

/** A string that is null until it has a value. */
class OptionalStringField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends OptionalStringField {
  protected override _validateText(text: string): Verdict {
    return /^#[0-9a-f]{6}$/i.test(text) ? undefined : "must be a valid hexadecimal color string";
  }
}

const FILE_EXTENSIONS: Record<string, string> = {
  IMAGE: "apng avif bmp gif jpeg jpg png svg tiff webp",
  VIDEO: "m4v mp4 ogv webm",
  AUDIO: "aac flac m4a mid mp3 ogg opus wav webm",
  TEXT: "csv json md pdf tsv txt xml yml yaml",
};

export class FilePathField extends OptionalStringField {
  declare categories: string[];
  declare base64: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false, wildcard: false };
  }

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (this.categories.length === 0 || this.categories.some((category) => !(category in FILE_EXTENSIONS))) {
      throw new Error("The categories of a FilePathField must be keys in CONST.FILE_CATEGORIES");
    }
  }

  protected override _validateText(text: string): Verdict {
    if (this.base64 && text.startsWith("data:")) return undefined;
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    const known = this.categories.some((category) => FILE_EXTENSIONS[category]?.split(" ").includes(extension));
    return known ? undefined : "does not have a valid file extension";
  }
}

export class DocumentIdField extends OptionalStringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true };
  }

  protected override _cleanType(value: unknown): unknown {
    return (value as { _id?: unknown })._id ?? value;
  }

  protected override _validateText(text: string): Verdict {
    return isValidId(text) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends OptionalStringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateText(text: string): Verdict {
    const parts = text.replace(/^Compendium\.[^.]+\.[^.]+\./, "").split(".");
    if (parts.length % 2 !== 0 || !isValidId(parts.at(-1))) return "must be a valid UUID";
    if (this.type && parts.at(-2) !== this.type) return `must be the UUID of a ${this.type}`;
    if (this.embedded === undefined || this.embedded === parts.length > 2) return undefined;
    return this.embedded ? "must be an embedded document" : "must not be an embedded document";
  }
}

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}
