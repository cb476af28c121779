import type { Data } from "../host.ts";

type Field = HTMLElement & { name?: string; type?: string; value?: unknown; readOnly?: boolean };

function cast(value: unknown, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, type));
  if (typeof value !== "string") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    const chosen = [...field.selectedOptions].map((option) => option.value);
    return cast(chosen, dtype);
  }
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (field.type === "number" || field.type === "range" ? "Number" : undefined));
}

/** A form's values with their types. Fields that share a name become an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const byName = new Map<string, Field[]>();
    for (const field of [...form.elements] as Field[]) {
      if (!field.name || field.matches("button, fieldset")) continue;
      if ((field.matches(":disabled") && !disabled) || (field.readOnly && !readonly)) continue;
      byName.set(field.name, [...(byName.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of byName) {
      const values = fields.map(valueOf);
      if (fields.every((field) => field.type === "radio")) {
        this.set(name, values[fields.findIndex((field) => field.matches(":checked"))] ?? null);
      } else this.set(name, values.length === 1 ? values[0] : values);
    }
    for (const edited of form.querySelectorAll<HTMLElement>("img[data-edit], [contenteditable][data-edit]")) {
      const name = edited.dataset.edit ?? "";
      if (!this.has(name)) this.set(name, edited.getAttribute("src") ?? edited.innerHTML.trim());
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
