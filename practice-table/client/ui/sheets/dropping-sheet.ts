import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { setDragData } from "../dom.ts";
import { host, type Actor, type Data, type Doc } from "../host.ts";
import { DragDrop } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** The drag and drop that actor sheets have on both generations, and item sheets from v14. */
export class DroppingSheet<Shown extends Doc> extends DocumentSheetV2<Shown> {
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const { items, effects } = this.document as Partial<Actor>;
    const dragged = items?.get(itemId) ?? effects?.get(effectId);
    if (dragged && !(event.target as HTMLElement).matches("[data-link]")) setDragData(event, dragged.toDragData());
    return Promise.resolve();
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!host.Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (typeof data.type !== "string" || !data.uuid) return;
    await this._onDropDocument(event, await host.getDocumentClass(data.type).fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    return dropped.documentName === "ActiveEffect" ? await this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    return (await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }
}
