import { el, iconButton, parseHTML } from "../dom.ts";
import { host, type Data, type Message } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** Rolls stand in for content that is hidden or holds no element; other content is shown alone. */
async function contentOf(message: Message): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const ownContent = message.rolls.length === 0 || parseHTML(message.content).childElementCount > 0;
  if (!isPrivate && ownContent) return TextEditor.enrichHTML(message.content, { rollData: message.getRollData() });
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

function header(message: Message, canDelete: boolean): HTMLElement {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const time = new Date(message.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const recipients = message.whisper.map((id) => host.game.users.get(id)?.name).join(", ");
  const flavor = shown ? message.flavor && parseHTML(message.flavor) : `${author} privately rolled some dice`;
  return el(
    "header",
    { class: "message-header flexrow" },
    el("h4", { class: "message-sender" }, shown ? message.alias : author),
    el(
      "span",
      { class: "message-metadata" },
      el("time", { class: "message-timestamp" }, time),
      canDelete && iconButton("Delete message", "trash", () => message.delete()),
    ),
    shown && recipients && el("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && el("span", { class: "flavor-text" }, flavor),
  );
}

/** Core's `ChatMessage#renderHTML`. */
export async function renderMessage(shown: object, options: { canDelete?: boolean } = {}): Promise<HTMLElement> {
  const message = shown as Message;
  const { canDelete = host.game.user.isGM } = options;
  const classes = ["chat-message message flexcol", message.whisper.length > 0 && "whisper", message.blind && "blind"];
  const html = el(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    header(message, canDelete),
    el("div", { class: "message-content" }, parseHTML(await contentOf(message))),
  );
  const context: Data = { message: message.toObject(), user: host.game.user, author: message.author, canDelete };
  host.Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
