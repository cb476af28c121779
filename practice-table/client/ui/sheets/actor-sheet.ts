import { closest } from "../dom.ts";
import { host, type Actor, type Data, type Doc, type TokenDoc } from "../host.ts";
import { DroppingSheet } from "./dropping-sheet.ts";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DroppingSheet<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDoc | null {
    return this.document.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  override async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    if (dropped.documentName === "Item") return await this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return await this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return await this._onDropFolder(event, dropped);
    return await super._onDropDocument(event, dropped);
  }

  _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc | null> {
    return Promise.resolve(null);
  }

  _onDropFolder(_event: DragEvent, _folder: Doc): Promise<Doc | null> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return (await host.getDocumentClass("Item").create(item.toObject(), { parent: this.actor, keepId })) ?? null;
  }

  /** Moves an item to the place of the row it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const ids = [...(row.parentElement?.children ?? [])].flatMap(
      (sibling) => sibling.getAttribute("data-item-id") ?? [],
    );
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
