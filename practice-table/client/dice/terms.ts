import type { Data } from "../../common/data.ts";
import { CONFIG } from "../core/globals.ts";
import type { Roll } from "./roll.ts";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  allowStrings?: boolean;
  strict?: boolean;
}

export interface TermData {
  options?: Data;
  evaluated?: boolean;
}

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {}, evaluated = false }: TermData) {
    this.options = options;
    this._evaluated = evaluated;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return this.inner.every((roll) => roll.isDeterministic);
  }

  /** The rolls inside this term. */
  get inner(): Roll[] {
    return [];
  }

  evaluate(options: EvaluateOptions = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluate(options);
    this._evaluated = true;
    return this;
  }

  protected _evaluate(options: EvaluateOptions): void {
    for (const roll of this.inner) roll.evaluateTerms(options);
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const own = SERIALIZE_ATTRIBUTES.map((key): [string, unknown] => [key, Reflect.get(this, key)]);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(own) };
  }

  static fromData(data: Data): RollTerm {
    const cls = CONFIG.Dice.termTypes[String(data.class)];
    if (!cls) throw new Error(`Unable to recreate a ${String(data.class)} term from the provided data`);
    return new cls(data as never);
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  static override SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: TermData & { number: number }) {
    super(data);
    this.number = data.number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  static override SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: TermData & { operator: string }) {
    super({ ...data, evaluated: true });
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** Text that is not a formula parses, as in Foundry, and fails only when rolled. */
export class StringTerm extends RollTerm {
  term: string;

  static override SERIALIZE_ATTRIBUTES = ["term"];

  constructor(data: TermData & { term: string }) {
    super(data);
    this.term = data.term;
  }

  get expression(): string {
    return this.term;
  }

  get total(): string {
    return this.term;
  }

  protected override _evaluate(): void {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

function innerRoll(formula: string, stored: object | undefined): Roll {
  const cls = CONFIG.Dice.rolls[0];
  return stored ? cls.fromData(stored as Data) : new cls(formula);
}

export class ParentheticalTerm extends RollTerm {
  term: string;
  roll: Roll;

  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor(data: TermData & { term: string; roll?: object }) {
    super(data);
    this.roll = innerRoll(data.term, data.roll);
    this.term = this.roll.formula;
  }

  override get inner(): Roll[] {
    return [this.roll];
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.roll.total;
  }
}

/** A call to one of Math's functions. */
export class FunctionTerm extends RollTerm {
  fn: string;
  terms: string[];
  rolls: Roll[];

  static override SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];

  constructor(data: TermData & { fn: string; terms: string[]; rolls?: object[] }) {
    super(data);
    this.fn = data.fn;
    this.rolls = data.terms.map((term, index) => innerRoll(term, data.rolls?.[index]));
    this.terms = this.rolls.map((roll) => roll.formula);
  }

  override get inner(): Roll[] {
    return this.rolls;
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(", ")})`;
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    const fn: unknown = Object.hasOwn(Math, this.fn) ? Reflect.get(Math, this.fn) : undefined;
    if (typeof fn !== "function")
      throw new Error(`The function "${this.fn}" is not registered in CONFIG.Dice.functions`);
    return Number(
      Reflect.apply(
        fn,
        Math,
        this.rolls.map((roll) => roll.total),
      ),
    );
  }
}
