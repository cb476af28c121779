import { strictOptions } from "../../core/strict.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Data, Doc } from "../host.ts";

type SheetClass = new (options: Data) => unknown;

interface Registration {
  documentName: string;
  id: string;
  cls: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

interface Named {
  documentName: string;
}

let registered: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }: Named, scope: string, cls: SheetClass, options: Data = {}): void {
    strictOptions("registerSheet", options, [
      "label",
      "types",
      "makeDefault",
      "canBeDefault",
      "canConfigure",
      "themes",
    ]);
    if (!(cls.prototype instanceof DocumentSheetV2)) throw new Error(`${cls.name} is not a DocumentSheetV2.`);
    const id = `${scope}.${cls.name}`;
    registered.unshift({ ...options, documentName, id, cls });
  },

  unregisterSheet({ documentName }: Named, scope: string, cls: SheetClass): void {
    registered = registered.filter(
      (entry) => entry.documentName !== documentName || entry.id !== `${scope}.${cls.name}`,
    );
  },

  getSheetClass({ documentName, type = "base" }: Pick<Doc, "documentName" | "type">): SheetClass | undefined {
    const fitting = registered.filter(
      (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
    );
    return (fitting.find((entry) => entry.makeDefault) ?? fitting[0])?.cls;
  },
};
