import type { Data } from "../../common/data.ts";
import { CONFIG } from "../core/globals.ts";
import { notImplemented } from "../core/strict.ts";
import { type EvaluateOptions, RollTerm, type TermData } from "./terms.ts";

const MOST_DICE = 999;

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor(data: TermData & Partial<Pick<DiceTerm, "number" | "faces" | "modifiers" | "results">> = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
  }

  get denomination(): string {
    return `d${String(this.faces)}`;
  }

  get expression(): string {
    return `${String(this.number)}${this.denomination}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated
      ? this.values.reduce((sum, value) => sum + value, 0) * (this.number < 0 ? -1 : 1)
      : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  /** A draw of 0 is the highest face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  protected override _evaluate({ minimize, maximize }: EvaluateOptions): void {
    const count = Math.abs(this.number);
    if (count > MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${String(MOST_DICE)} requested results`);
    while (this.results.length < count) {
      const fixed = minimize ? Math.min(1, this.faces) : this.faces;
      this.results.push({ result: minimize || maximize ? fixed : this.randomFace(), active: true });
    }
    for (const modifier of this.modifiers) this._keepOrDrop(modifier);
  }

  private _keepOrDrop(modifier: string): void {
    const [, verb, end, digits] = /^([kd])([hl]?)(\d*)$/.exec(modifier.toLowerCase()) ?? [];
    if (!verb) throw notImplemented(`The dice modifier "${modifier}"`);
    const named = digits ? Number(digits) : 1;
    const dropsHighest = verb === "k" ? end === "l" : end === "h";
    const active = this.results
      .filter((result) => result.active)
      .sort((a, b) => (a.result - b.result) * (dropsHighest ? -1 : 1));
    for (const result of active.slice(0, verb === "k" ? Math.max(active.length - named, 0) : named)) {
      Object.assign(result, { active: false, discarded: true });
    }
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  getResultCSS({ result, discarded }: DieResult): string[] {
    const marks = { discarded, min: result === 1, max: result === this.faces };
    return ["die", this.denomination, ...Object.entries(marks).flatMap(([mark, applies]) => (applies ? [mark] : []))];
  }

  getTooltipData(): Data {
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {}
