import { withErrorNotice } from "../../display/notices";
import { partialsLoaded, templatePath } from "../../display/templates";
import { bindControls, closest, type Refused } from "../controls";
import { bindInputs } from "../inputs";
import { morphParts } from "../morph";
import { editRules } from "./edit-rules";
import { NO_SUBMIT } from "./form-options";
import { pickImage } from "./sheet-parts";

const { ItemSheetV2 } = foundry.applications.sheets;
// The annotation keeps the checker out of the mixin's type, which is too deep for it.
const Base: typeof ItemSheetV2 = foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2);

export class HouseboxItemSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["housebox", "hb-sheet", "hb-item-sheet"],
    position: { width: 600, height: 560 },
    window: { resizable: true },
    form: NO_SUBMIT,
  };

  static PARTS = { main: { template: templatePath("foundry/sheets/item") } };

  #tab = "";
  readonly #refused: Refused = new Map();

  protected override async _prepareContext(options: never): Promise<never> {
    await partialsLoaded();
    return {
      ...(await super._prepareContext(options)),
      ...(await (await import("./item-context")).itemContext(this.item, this.isEditable, this.#tab, this.#refused)),
    } as never;
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const scope = { actor: this.item.actor, document: this.item, refused: this.#refused };
    bindControls(this.element, scope);
    bindInputs(this.element, scope, () => void (this.rendered && this.render()));
    this.element.addEventListener("click", (event) => this.#onClick(event));
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#refused.clear();
  }

  #onClick(event: MouseEvent): void {
    const control = closest(event, "[data-hb-tab], [data-hb-edit]");
    const { hbTab, hbEdit } = control?.dataset ?? {};
    if (hbTab) {
      this.#tab = hbTab;
      void this.render();
    } else if (control && this.isEditable)
      void withErrorNotice(() => (hbEdit === "rules" ? editRules(this.item, control) : pickImage(this.item)));
  }
}
