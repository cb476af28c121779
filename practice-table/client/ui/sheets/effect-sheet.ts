import { generation } from "../../core/globals.ts";
import { DocumentPanel, type Children } from "../api/panel.ts";
import { button, el, formGroup, select } from "../dom.ts";
import { host, type Data, type Effect } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

interface Change {
  key?: string;
  value?: string | number;
  mode?: number;
  type?: string;
}

const MODES = ["Custom", "Multiply", "Add", "Downgrade", "Upgrade", "Override"];
const CHANGES = generation >= 14 ? "system.changes" : "changes";

function changeRow({ key, value, mode = 2, type = "add" }: Change, index: number): HTMLElement {
  const field = (name: string, label: string): Record<string, string> => ({
    name: `rows.${index}.${name}`,
    "aria-label": `${label} ${index + 1}`,
  });
  const how =
    generation >= 14
      ? select(
          field("type", "Change Mode"),
          MODES.map((name) => [name.toLowerCase(), name]),
          type,
        )
      : select({ ...field("mode", "Change Mode"), "data-dtype": "Number" }, Object.entries(MODES), String(mode));
  return el(
    "div",
    { class: "effect-change" },
    el("input", { type: "text", ...field("key", "Attribute Key"), value: key, placeholder: "Attribute key" }),
    how,
    el("input", { type: "text", ...field("value", "Effect Value"), value, placeholder: "Value" }),
  );
}

/** An effect's name, switch and changes. A change left without a key is dropped. */
export class ActiveEffectConfig extends DocumentPanel<Effect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Children {
    const { name, disabled, _source } = this.document;
    const changes = host.foundry.utils.getProperty(_source, CHANGES) as Change[];
    const rows = el("div", {}, ...[...changes, {}].map(changeRow));
    const add = button("Add Change", "plus", () => rows.append(changeRow({}, rows.childElementCount)));
    return [
      formGroup("Name", el("input", { type: "text", name: "name", value: name })),
      formGroup("Effect Suspended", el("input", { type: "checkbox", name: "disabled", checked: disabled })),
      rows,
      el("footer", { class: "form-footer" }, add, el("button", { type: "submit" }, "Submit Changes")),
    ];
  }

  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { rows, ...data } = super._processFormData(event, form, formData);
    const changes = Object.values(rows as Record<string, Change>).filter(({ key }) => key);
    return host.foundry.utils.expandObject({ ...data, [CHANGES]: changes });
  }
}
