import type { Data } from "../../common/data.ts";
import type { App } from "../core/globals.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Document } from "../documents/document.ts";

/** What documents and rolls need from the interface half. `main.ts` connects the two, so neither imports in a circle. */
export interface InterfaceHalf {
  sheetClassFor(document: Document): (new (options: { document: Document }) => App) | null | undefined;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  renderTemplate(path: string, context: Data): Promise<string>;
  confirm(title: string, question: string): Promise<boolean>;
}

export const interfaceHalf = {} as InterfaceHalf;
