import { strictOptions } from "../../core/strict.ts";
import { el, parseHTML } from "../dom.ts";
import { localize, type Data } from "../host.ts";

export interface Field {
  fieldPath: string;
  label?: string;
  hint?: string;
  choices?: unknown;
  blank?: boolean;
  required?: boolean;
  nullable?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
}

type Scalar = string | number | boolean | null | undefined;

export interface OptionsConfig {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface InputConfig extends OptionsConfig {
  name?: string;
  value?: Scalar;
  id?: string;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  autofocus?: boolean;
  required?: boolean;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
  choices?: unknown;
  options?: unknown;
  min?: number;
  max?: number;
  step?: number | string;
  elementType?: string;
  toggled?: boolean;
  enriched?: string;
}

export interface GroupConfig extends InputConfig {
  label?: string;
  hint?: string;
  rootId?: string;
  stacked?: boolean;
  units?: string;
}

const OPTION_KEYS = ["selected", "blank", "localize", "sort", "valueAttr", "labelAttr"];
const INPUT_KEYS = [
  ...OPTION_KEYS,
  ..."name value id classes placeholder disabled readonly autofocus required dataset aria".split(" "),
  ..."choices options min max step elementType toggled enriched documentUUID height".split(" "),
];

/** A list of plain values is keyed by position, as in core; a list of objects by their `value`. */
export function optionElements(choices: unknown, config: OptionsConfig): HTMLElement[] {
  const { selected, blank, sort, valueAttr, labelAttr = "label" } = strictOptions("selectOptions", config, OPTION_KEYS);
  const chosen = (selected instanceof Set || Array.isArray(selected) ? [...(selected as unknown[])] : [selected]).map(
    String,
  );
  const say = (label: string): string => (config.localize && label ? localize(label) : label);
  const options = Object.entries(choices as Data).map(([key, choice]) => {
    const entry = (typeof choice === "object" ? choice : { [labelAttr]: choice }) as Record<string, Scalar>;
    const value = String(entry[valueAttr ?? "value"] ?? key);
    const attributes = { value, selected: chosen.includes(value) || entry.selected === true, disabled: entry.disabled };
    return { group: entry.group, element: el("option", attributes, say(String(entry[labelAttr]))) };
  });
  if (sort) options.sort((a, b) => a.element.text.localeCompare(b.element.text));
  const members = (group: Scalar): HTMLElement[] => options.filter((o) => o.group === group).map((o) => o.element);
  const groups = [...new Set(options.map(({ group }) => group))].flatMap((group) =>
    group ? [el("optgroup", { label: say(String(group)) }, ...members(group))] : members(group),
  );
  return typeof blank === "string" ? [el("option", { value: "" }, say(blank)), ...groups] : groups;
}

function isA(field: object, className: string): boolean {
  const parent = Object.getPrototypeOf(field) as object | null;
  return parent !== null && (parent.constructor.name === className || isA(parent, className));
}

/** A field's choices are its list's values or its object's keys, even where an entry has a `value` of its own. */
function fieldChoices(given: object, valueAttr: string | undefined): unknown {
  if (Array.isArray(given))
    return given.map((choice: unknown) => (typeof choice === "object" ? choice : { value: choice, label: choice }));
  if (valueAttr) return given;
  return Object.entries(given).map(([value, label]: [string, unknown]) =>
    typeof label === "object" ? { ...label, value } : { value, label },
  );
}

function control(field: Field, config: InputConfig): HTMLElement {
  const { value, localize: translate, sort, valueAttr, labelAttr } = config;
  const numeric = isA(field, "NumberField");
  const offered = config.options ?? config.choices ?? field.choices;
  if (offered) {
    const given: unknown = typeof offered === "function" ? (offered as () => unknown)() : offered;
    const choices = fieldChoices(given as object, valueAttr);
    const blank = config.blank ?? (field.blank || field.nullable || !field.required ? "" : undefined);
    const options = optionElements(choices, {
      selected: value,
      blank,
      localize: translate,
      sort,
      valueAttr,
      labelAttr,
    });
    return el("select", { "data-dtype": numeric && "Number" }, ...options);
  }
  if (isA(field, "BooleanField")) return el("input", { type: "checkbox", checked: Boolean(value) });
  if (numeric) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
    return el("input", { type: "number", value, min, max, step });
  }
  if (config.elementType === "textarea") return el("textarea", {}, String(value ?? ""));
  if (isA(field, "HTMLField")) {
    // Made in an inert document, so that it keeps its markup until it is on the page.
    const editor = document.implementation.createHTMLDocument().createElement("prose-mirror");
    editor.setAttribute("value", String(value ?? ""));
    editor.toggleAttribute("toggled", config.toggled ?? false);
    editor.append(parseHTML(config.enriched ?? ""));
    return editor;
  }
  if (isA(field, "StringField")) return el("input", { type: "text", value });
  throw new Error(`The practice table has no input for a ${field.constructor.name}.`);
}

export function fieldInput(field: Field | undefined, config: InputConfig): HTMLElement {
  if (!field || !isA(field, "DataField")) throw new Error("formInput and formGroup need a DataField.");
  strictOptions("formInput", config, INPUT_KEYS);
  const input = control(field, config);
  const { name = field.fieldPath, id, classes, placeholder } = config;
  for (const [key, value] of Object.entries({ name, id, class: classes, placeholder })) {
    if (value) input.setAttribute(key, value);
  }
  for (const flag of ["disabled", "readonly", "autofocus", "required"] as const)
    input.toggleAttribute(flag, !!config[flag]);
  for (const [key, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, value);
  Object.assign(input.dataset, config.dataset);
  return input;
}

/** The label is tied to its input only when there is an `id` or a `rootId`. */
export function fieldGroup(field: Field | undefined, config: GroupConfig): HTMLElement {
  const { label = field?.label, hint = field?.hint, rootId, stacked, units, classes, ...rest } = config;
  const say = (text: string): string => (config.localize ? localize(text) : text);
  const input = fieldInput(field, rest);
  if (rootId) input.id ||= `${rootId}-${input.getAttribute("name") ?? ""}`;
  const unit = units && el("span", { class: "units" }, ` (${say(units)})`);
  return el(
    "div",
    { class: ["form-group", stacked && "stacked", classes].filter(Boolean).join(" ") },
    el("label", { for: input.id || null }, label ? say(label) : field?.fieldPath, unit),
    el("div", { class: "form-fields" }, input),
    hint && el("p", { class: "hint" }, say(hint)),
  );
}
