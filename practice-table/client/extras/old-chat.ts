/** The ways of rolling and posting that v12 replaced, and that v13 still accepts. */
import jQuery from "jquery";
import { CHAT_MESSAGE_STYLES } from "../../common/constants.ts";
import type { Data } from "../../common/data.ts";
import { CONST, generation } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { addDeprecated, warnDeprecated } from "./deprecated.ts";

function migrateMessage(source: Data): void {
  if (typeof source.type === "number") {
    warnDeprecated("a chat message's numeric type");
    source.style ??= source.type;
    delete source.type;
  }
  if (typeof source.user === "string") {
    warnDeprecated("a chat message's user");
    source.author ??= source.user;
  }
}

export function installOldChat(): void {
  Hooks.on("renderChatMessageHTML", (message: unknown, html: HTMLElement, context: unknown) => {
    if (!Hooks.events.renderChatMessage?.length) return;
    warnDeprecated("the renderChatMessage hook");
    Hooks.callAll("renderChatMessage", message, jQuery(html), context);
  });
  if (generation >= 14) return;

  const { OTHER } = CHAT_MESSAGE_STYLES;
  addDeprecated(CONST, { CHAT_MESSAGE_TYPES: { ...CHAT_MESSAGE_STYLES, ROLL: OTHER, WHISPER: OTHER } }, 14);
  const migrate = Reflect.get(ChatMessage, "migrateData");
  ChatMessage.migrateData = function (source): Data {
    migrateMessage(source);
    return migrate.call(this, source);
  };
  const evaluate = Reflect.get(Roll.prototype, "evaluate");
  Roll.prototype.evaluate = function (given = {}): Promise<Roll> {
    const { async, ...options } = given as Data;
    if (async !== undefined) warnDeprecated("the async option of Roll#evaluate");
    return evaluate.call(this, options);
  };
}
