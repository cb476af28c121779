import Handlebars from "handlebars";
import { el } from "../dom.ts";
import { host, localize, type Data } from "../host.ts";
import { fieldGroup, fieldInput, optionElements } from "./inputs.ts";
import type { Field, GroupConfig, InputConfig, OptionsConfig } from "./inputs.ts";

type Hash<Options> = { hash: Options };
type Safe = Handlebars.SafeString;

function safe(...elements: Element[]): Safe {
  return new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));
}

function numberFormat(value: unknown, { hash }: Hash<{ decimals?: number; sign?: boolean }>): Safe {
  const number = Number(value);
  return new Handlebars.SafeString(`${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`);
}

function radioBoxes(name: string, choices: Record<string, string>, { hash }: Hash<Data>): Safe {
  const boxes = Object.entries(choices).map(([value, label]) => {
    const radio = el("input", { type: "radio", name, value, checked: String(hash.checked) === value });
    return el("label", { class: "checkbox" }, radio, " ", hash.localize ? localize(label) : label);
  });
  return safe(...boxes);
}

/** Core's helpers and no others, so a template that leans on a module's helper fails here too. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize(key: unknown, { hash }: Hash<Data>): string {
      const text = key instanceof Handlebars.SafeString ? key.toString() : (key as string);
      return Object.keys(hash).length > 0 ? host.game.i18n.format(text, hash) : localize(text);
    },
    // Core does not escape what it joins, so a name passed through here becomes markup.
    concat: (...values: unknown[]): Safe => new Handlebars.SafeString(values.slice(0, -1).join("")),
    checked: (value: unknown): string => (value ? "checked" : ""),
    disabled: (value: unknown): string => (value ? "disabled" : ""),
    ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown): unknown => (test ? ifTrue : ifFalse),
    object: ({ hash }: Hash<Data>): Data => hash,
    numberFormat,
    numberInput: (value: number, { hash }: Hash<Record<string, string>>): Safe =>
      safe(el("input", { type: "number", step: "any", ...hash, value })),
    radioBoxes,
    selectOptions: (choices: unknown, { hash }: Hash<OptionsConfig>): Safe => safe(...optionElements(choices, hash)),
    formInput: (field: Field, { hash }: Hash<InputConfig>): Safe => safe(fieldInput(field, hash)),
    formGroup: (field: Field, { hash }: Hash<GroupConfig>): Safe => safe(fieldGroup(field, hash)),
    eq: (a: unknown, b: unknown): boolean => a === b,
    ne: (a: unknown, b: unknown): boolean => a !== b,
    lt: (a: number, b: number): boolean => a < b,
    gt: (a: number, b: number): boolean => a > b,
    lte: (a: number, b: number): boolean => a <= b,
    gte: (a: number, b: number): boolean => a >= b,
    not: (value: unknown): boolean => !value,
    and: (...values: unknown[]): boolean => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]): boolean => values.slice(0, -1).some(Boolean),
  });
}
