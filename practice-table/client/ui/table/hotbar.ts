import { el, redraw } from "../dom.ts";
import { host, onChange, openSheet, type Data } from "../host.ts";
import type { Macro } from "../sheets/macro-sheet.ts";
import { openMenu } from "../ux/context-menu.ts";
import { TextEditor } from "../ux/text-editor.ts";

const SLOTS = 10;

async function macroFor(data: Data): Promise<Macro | undefined> {
  if (typeof data.type !== "string" || !data.uuid) return undefined;
  const dropped = await host.getDocumentClass(data.type).fromDropData(data);
  if (data.type === "Macro" && !dropped.pack) return dropped as Macro;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
  const source =
    data.type === "Macro" ? dropped.toObject() : { name: dropped.name, img: dropped.img, type: "script", command };
  return (await host.getDocumentClass("Macro").create(source)) as Macro | undefined;
}

export class Hotbar {
  readonly element = el("nav", { id: "hotbar", "aria-label": "Hotbar" });

  constructor() {
    onChange(["User", "Macro"], () => this.render());
    this.render();
  }

  render(): void {
    redraw(this.element, ...Array.from({ length: SLOTS }, (_, index) => this.#slot(index + 1)));
  }

  #slot(slot: number): HTMLElement {
    const { user, macros } = host.game;
    const macro = macros.get(user.hotbar[slot] ?? "") as Macro | undefined;
    const label = { "aria-label": macro?.name ?? `Empty slot ${slot}`, "data-tooltip-text": macro?.name };
    const image = macro && el("img", { src: macro.img, alt: "" });
    const element = el("button", { type: "button", "data-slot": slot, ...label }, image);
    element.addEventListener("click", () => macro?.execute());
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation();
      const data = TextEditor.getDragEventData(event);
      if (!host.Hooks.call("hotbarDrop", this, data, slot)) return;
      void macroFor(data).then((made) => made && user.assignHotbarMacro(made, slot));
    });
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (!macro) return;
      openMenu(element, [
        { name: "Edit Macro", icon: "fa-pen", callback: () => openSheet(macro) },
        { name: "Remove Macro", icon: "fa-xmark", callback: () => user.assignHotbarMacro(null, slot) },
      ]);
    });
    return element;
  }
}
