import { strictOptions } from "../../core/strict.ts";

type DragAction = "dragstart" | "dragend" | "dragenter" | "dragleave" | "dragover" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<DragAction, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    strictOptions("DragDrop", config, ["dragSelector", "dropSelector", "permissions", "callbacks"]);
    this.#config = config;
  }

  can(action: "dragstart" | "drop", selector?: string | null): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: DragAction): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  /** Handlers are assigned, not added, so binding again after each render never doubles a drop. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#config;
    const canDrag = Boolean(dragSelector) && this.can("dragstart", dragSelector);
    for (const source of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = canDrag;
      this.#assign(source, ["dragstart", "dragend"], canDrag);
    }
    const targets =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    const canDrop = this.can("drop", dropSelector);
    for (const target of targets) this.#assign(target, ["dragenter", "dragleave", "dragover", "drop"], canDrop);
    return this;
  }

  #assign(element: HTMLElement, actions: DragAction[], allowed: boolean): void {
    for (const action of actions) {
      const handle = (event: DragEvent): void => {
        if (action === "dragover" || action === "drop") event.preventDefault();
        this.callback(event, action);
        if (action === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
      };
      element[`on${action}`] = allowed ? handle : null;
    }
  }
}
