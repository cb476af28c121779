import { DocumentPanel, type Children } from "../api/panel.ts";
import { button, el, formGroup, iconButton, parseHTML, redraw } from "../dom.ts";
import type { Data, Doc, Many } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

interface Result extends Doc {
  description: string;
  documentUuid?: string | null;
  range: [number, number];
}

interface RollTable extends Doc {
  formula: string;
  description: string;
  results: Many<Result>;
  draw(): Promise<unknown>;
}

function input(label: string, value: string | number | undefined, save: (value: string) => unknown): HTMLElement {
  const field = el("input", { type: typeof value === "number" ? "number" : "text", value, "aria-label": label });
  field.addEventListener("change", () => save(field.value));
  return field;
}

function row(...cells: (Node | string)[]): HTMLElement {
  return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
}

async function viewRow({ range: [low, high], name, description, documentUuid }: Result): Promise<HTMLElement> {
  const text = parseHTML(await TextEditor.enrichHTML(`${documentUuid ? `@UUID[${documentUuid}] ` : ""}${description}`));
  const title = !documentUuid && name && el("strong", {}, name, " ");
  return row(low === high ? String(low) : `${low}–${high}`, el("div", {}, title, text));
}

function editRow(result: Result, index: number): HTMLElement {
  const [low, high] = result.range;
  const label = `Result ${index + 1}`;
  return row(
    input(`${label} from`, low, (value) => result.update({ range: [Number(value), high] })),
    input(`${label} to`, high, (value) => result.update({ range: [low, Number(value)] })),
    input(`${label} name`, result.name ?? "", (name) => result.update({ name })),
    input(`${label} description`, result.description, (description) => result.update({ description })),
    iconButton(`Delete ${label}`, "trash", () => result.delete()),
  );
}

export class RollTableSheet extends DocumentPanel<RollTable> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    viewPermission: 2,
    position: { width: 680, height: 560 },
    window: { resizable: true, icon: "fa-solid fa-table-list" },
  };

  #editing = false;

  override async _renderHTML(): Promise<Children> {
    const table = this.document;
    const results = table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]);
    const next = (results.at(-1)?.range[1] ?? 0) + 1;
    const add = (): unknown => table.createEmbeddedDocuments("TableResult", [{ type: "text", range: [next, next] }]);
    const toggle = (): unknown => {
      this.#editing = !this.#editing;
      return this.render();
    };
    const editing = this.#editing && this.isEditable;
    const rows = editing ? results.map(editRow) : await Promise.all(results.map(viewRow));
    const formula = input("Formula", table.formula, (value) => table.update({ formula: value }));
    return [
      editing
        ? formGroup("Formula", formula)
        : el("div", {}, parseHTML(await TextEditor.enrichHTML(table.description))),
      el("div", { class: "scrollable", tabindex: 0 }, el("table", {}, el("tbody", {}, ...rows))),
      el(
        "footer",
        { class: "form-footer" },
        this.isEditable && button(editing ? "View" : "Edit", "pen", toggle),
        editing && button("Add Result", "plus", add),
        button(`Draw Result (${table.formula})`, "dice-d20", () => table.draw()),
      ),
    ];
  }

  override _replaceHTML(children: Children, content: HTMLElement): void {
    const top = content.querySelector(".scrollable")?.scrollTop;
    redraw(content, ...children);
    content.querySelector(".scrollable")?.scrollTo({ top });
  }

  /** Anyone who can see a table may draw from it. */
  override _toggleDisabled(): void {}
}
