import { generation } from "../../core/globals.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Data, Doc } from "../host.ts";
import { DroppingSheet } from "./dropping-sheet.ts";

const Base: typeof DocumentSheetV2<Doc> = generation >= 14 ? DroppingSheet : DocumentSheetV2;

export class ItemSheetV2 extends Base {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }
}
