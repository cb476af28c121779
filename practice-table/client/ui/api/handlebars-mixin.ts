import { strictOptions } from "../../core/strict.ts";
import { el, parseHTML } from "../dom.ts";
import type { Data } from "../host.ts";
import { loadTemplates, renderTemplate } from "../templates/loader.ts";
import type { ApplicationV2 } from "./application.ts";
import { type FormOptions, type RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
  details?: Record<string, boolean>;
}

export interface HandlebarsApplication extends ApplicationV2 {
  readonly parts: Record<string, HTMLElement>;
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
}

type Mixed = Pick<typeof ApplicationV2, keyof typeof ApplicationV2> & {
  new (options?: Data): HandlebarsApplication;
  PARTS: Record<string, Part>;
};

const PART_KEYS = ["template", "id", "root", "classes", "templates", "scrollable", "forms"];

function within(part: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? part : part.querySelector(selector);
}

function parsePart(appId: string, partId: string, part: Part, html: string): HTMLElement {
  const fragment = parseHTML(html);
  if (part.root) return el("div", {}, fragment);
  const element = fragment.firstElementChild;
  if (fragment.childElementCount !== 1 || !(element instanceof HTMLElement)) {
    throw new Error(`Template part "${partId}" must render a single HTML element.`);
  }
  element.dataset.applicationPart = partId;
  if (part.id) element.id = `${appId}-${part.id}`;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): Mixed {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const parts = Object.entries((this.constructor as Mixed).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part }]));
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`Part "${partId}" is not a template part of ${this.constructor.name}.`);
      strictOptions(`the part "${partId}"`, part, PART_KEYS);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#descriptor(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptor(partId);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = parsePart(this.id, partId, part, html);
      }
      return rendered;
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#descriptor(partId);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Core remembers the focus by id or name only, and neither the caret nor text not yet submitted. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptor(partId).scrollable ?? []).map((selector) => {
        const element = within(prior, selector);
        return [selector, element?.scrollTop ?? 0, element?.scrollLeft ?? 0];
      });
      const details = [...prior.querySelectorAll<HTMLDetailsElement>("details[data-sync]")];
      state.details = Object.fromEntries(details.map(({ dataset, open }) => [dataset.sync ?? "", open]));
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      for (const details of fresh.querySelectorAll<HTMLDetailsElement>("details[data-sync]")) {
        details.open = state.details?.[details.dataset.sync ?? ""] ?? details.open;
      }
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#descriptor(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
