import { strictOptions } from "../../core/strict.ts";
import { el, icon, parseHTML } from "../dom.ts";
import { localize, type Data } from "../host.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import { mergeOptions, type Configuration, type RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  style?: Record<string, string>;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  buttons?: DialogButton[];
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
  rejectClose?: boolean;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

const BUTTON_KEYS = ["action", "label", "icon", "class", "style", "type", "default", "disabled", "callback"];

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  get #buttons(): DialogButton[] {
    return this.options.buttons as DialogButton[];
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const { buttons, content = "" } = merged as DialogConfig;
    if (!buttons?.length) throw new Error("You must define at least one entry in config.buttons.");
    for (const button of buttons) strictOptions("a dialog button", button, BUTTON_KEYS);
    if (typeof content === "string") merged.content = cleanHTML(content);
    else if (content instanceof HTMLDivElement && !content.hasAttributes()) merged.content = content.innerHTML;
    else throw new Error("config.content must be a string, or a div element with no attributes.");
    return merged;
  }

  override _renderHTML(): HTMLFormElement {
    const content = el("div", { class: "dialog-content standard-form" }, parseHTML(this.options.content as string));
    const preferred = this.#buttons.find((button) => button.default) ?? this.#buttons[0];
    const buttons = this.#buttons.map((config) => {
      const { action, type = "submit", disabled } = config;
      const attributes = {
        type,
        class: config.class,
        "data-action": action,
        disabled,
        autofocus: config === preferred,
      };
      const button = el("button", attributes, config.icon && icon(config.icon), el("span", {}, localize(config.label)));
      Object.assign(button.style, config.style);
      return button;
    });
    const footer = el("footer", { class: "form-footer" }, ...buttons);
    const form = el("form", { class: "dialog-form standard-form", autocomplete: "off" }, content, footer);
    form.addEventListener("submit", (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event));
    return form;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (this.options.modal) (element as HTMLDialogElement).showModal();
    else (element as HTMLDialogElement).show();
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A button's click is taken before the browser validates the form, so `required` and `min` stop nothing. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const ours = this.#buttons.some(({ action }) => action === target.dataset.action);
    if (ours && event.button === 0) void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.#buttons.find(({ action }) => action === target.dataset.action);
    const enabled = [...this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled")];
    for (const control of enabled) control.disabled = true;
    try {
      const result = (await button?.callback?.(event, target, this)) ?? button?.action;
      await (this.options as DialogConfig).submit?.(result, this);
    } finally {
      for (const control of enabled) control.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static #ask(first: DialogButton[], { buttons = [], ...config }: DialogConfig): DialogConfig {
    return { ...mergeOptions({ position: { width: 400 } }, config), buttons: [...first, ...buttons] };
  }

  static prompt({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(DialogV2.#ask([button], config));
  }

  static confirm({ yes, no, ...config }: DialogConfig = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: (): boolean => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: (): boolean => false, ...no },
    ];
    return this.wait(DialogV2.#ask(buttons, config));
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
