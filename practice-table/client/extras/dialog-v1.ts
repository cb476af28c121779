import jQuery from "jquery";
import { strictOptions } from "../core/strict.ts";
import { ApplicationV2 } from "../ui/api/application.ts";
import { el, parseHTML } from "../ui/dom.ts";

interface Button {
  label?: string;
  icon?: string;
  callback?: (html: JQuery, event: Event) => unknown;
}

interface DialogData {
  title?: string;
  content?: string;
  buttons?: Record<string, Button>;
  default?: string;
  render?: (html: JQuery) => unknown;
  close?: (html: JQuery) => unknown;
}

/** The first generation's `Dialog`, in a new window's frame. Its content is not cleaned, and may hold a form. */
export class Dialog extends ApplicationV2 {
  constructor(
    readonly data: DialogData,
    options: { classes?: string[]; width?: number } = {},
  ) {
    strictOptions("Dialog", data, ["title", "content", "buttons", "default", "render", "close"]);
    const { classes = ["dialog"], width = 400 } = strictOptions("Dialog", options, ["classes", "width"]);
    super({ classes, window: { title: data.title ?? "" }, position: { width } });
  }

  get #html(): JQuery {
    return jQuery(this.window.content ?? this.element);
  }

  override _renderHTML(): Node[] {
    const buttons = Object.entries(this.data.buttons ?? {}).map(([id, { icon = "", label = "", callback }]) => {
      const attributes = { type: "button", class: "dialog-button", "data-button": id };
      const button = el("button", attributes, parseHTML(`${icon} ${label}`));
      // The callback is not awaited: the dialog closes as soon as it has started.
      button.addEventListener("click", (event) => {
        callback?.(this.#html, event);
        void this.close();
      });
      return button;
    });
    return [
      el("div", { class: "dialog-content" }, parseHTML(this.data.content ?? "")),
      el("div", { class: "dialog-buttons flexrow" }, ...buttons),
    ];
  }

  override _replaceHTML(children: Node[], content: HTMLElement): void {
    content.replaceChildren(...children);
    this.data.render?.(this.#html);
  }

  override _preClose(): Promise<void> {
    this.data.close?.(this.#html);
    return Promise.resolve();
  }
}
