import { el, iconButton, parseHTML } from "../dom.ts";
import { cleanHTML } from "./clean-html.ts";

/** A small stand-in for core's rich-text editor, with the same ways in and out. */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;
  #value = this.getAttribute("value") ?? "";
  #enriched = this.innerHTML;
  #editor: HTMLElement | undefined;

  /** The text is read once, on construction, and then leaves the markup: a clone is blank. */
  constructor() {
    super();
    this.removeAttribute("value");
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.#editor ? cleanHTML(this.#editor.innerHTML) : this.#value;
  }
  set value(html: string) {
    this.#value = html;
    this.#draw();
    this.#changed();
  }
  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }
  set open(open: boolean) {
    if (open === this.open) return;
    if (!open) {
      this.save();
      return;
    }
    this.toggleAttribute("open", true);
    this.#draw();
    this.#editor?.focus();
    this.dispatchEvent(new Event("open"));
  }

  connectedCallback(): void {
    this.#draw();
  }

  /** Core saves an open editor as it leaves the page, by when no form is listening. */
  disconnectedCallback(): void {
    if (this.#editor) this.save();
  }

  formDisabledCallback(): void {
    if (this.isConnected) this.#draw();
  }

  save(): void {
    const changed = this.value !== this.#value;
    this.#value = this.value;
    if (changed) this.#enriched = this.#value;
    this.removeAttribute("open");
    this.#draw();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (changed) this.#changed();
  }

  #changed(): void {
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(): void {
    const editing = this.open && !this.matches(":disabled");
    const html = editing || !this.hasAttribute("toggled") ? cleanHTML(this.#value) : this.#enriched;
    const content = el("div", { class: "editor-content" }, parseHTML(html));
    this.#editor = editing ? content : undefined;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) {
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: this.ariaLabel ?? "Text" });
      const save = iconButton("Save", "floppy-disk", () => this.save());
      const menu = el("div", { class: "menu-container" }, el("div", { class: "editor-menu" }, save));
      this.replaceChildren(menu, el("div", { class: "editor-container" }, content));
      return;
    }
    const toggle = iconButton("Edit", "pen-to-square", () => (this.open = true));
    Object.assign(toggle, { className: "icon toggle", disabled: this.matches(":disabled") });
    this.replaceChildren(content, toggle);
  }
}
