import { DocumentPanel, type Children } from "../api/panel.ts";
import { button, el, formGroup } from "../dom.ts";
import type { Data, Doc } from "../host.ts";

export interface Macro extends Doc {
  name: string;
  command: string;
  execute(): unknown;
}

export class MacroConfig extends DocumentPanel<Macro> {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 600 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Children {
    const run = button("Execute Macro", "dice-d20", () => this.document.execute());
    run.classList.add("execute");
    return [
      formGroup("Name", el("input", { type: "text", name: "name", value: this.document.name })),
      el("textarea", { name: "command", rows: 12, "aria-label": "Command" }, this.document.command),
      el("footer", { class: "form-footer" }, el("button", { type: "submit" }, "Save Macro"), run),
    ];
  }

  /** A macro that cannot be edited can still be run. */
  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.element.querySelector(".execute")?.removeAttribute("disabled");
  }
}
