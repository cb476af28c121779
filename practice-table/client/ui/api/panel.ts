import { el, present } from "../dom.ts";
import type { Data, Doc } from "../host.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export type Children = (Node | false | undefined)[];

/** One of the table's own applications, whose `_renderHTML` builds its children without a template. */
export class Panel extends ApplicationV2 {
  override _replaceHTML(children: Children, content: HTMLElement): void {
    content.replaceChildren(...present(children));
  }
}

/** The same, for a document. */
export class DocumentPanel<Shown extends Doc> extends DocumentSheetV2<Shown> {
  override _replaceHTML(children: Children, content: HTMLElement): void {
    content.replaceChildren(...present(children));
  }
}

/** Asks for the values of some fields; `null` if the dialog is closed. */
export function ask(title: string, label: string, ...fields: Children): Promise<Data | null> {
  return DialogV2.input({
    window: { title },
    content: el("div", {}, ...fields),
    ok: { label },
  }) as Promise<Data | null>;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: el("div", {}, el("p", {}, question)) })) === true;
}
