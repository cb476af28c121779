import type { Audience, Card } from "../../rules/card";
import { stableId } from "../../rules/ids";
import type { StoredCard } from "../../rules/stored-card";
import { redrawMessage } from "../compat";
import { actorAt } from "../creatures";

export type Message = ChatMessage.Implementation;

/** A message's card data, if it is one of ours. */
export function storedOf(message: Message): StoredCard | null {
  return message.type === "card" ? (message.system as object as StoredCard) : null;
}

export function cardOf(message: Message): Card {
  const stored = storedOf(message);
  return { title: "", ...stored?.card, changes: stored?.changes };
}

export function parentOf(message: Message): Message | undefined {
  const id = storedOf(message)?.follows;
  return id && id !== message.id ? game.messages.get(id) : undefined;
}

/** The id of the one message that can answer a card's `once` buttons. */
export function answerId(message: Message, once: string): string {
  return stableId(message.id ?? "", once);
}

export function isFor(audience: Audience | undefined, user: User.Implementation = game.user): boolean {
  if (!audience || audience === "all" || user.isGM) return true;
  return audience !== "gm" && Boolean(actorAt(audience.owners)?.testUserPermission(user, "OWNER"));
}

/** Whether this user may see what a message says. Core's `isContentVisible` leans on `visible`, which leans on this. */
export function mayRead({ whisper, blind, isAuthor }: Message): boolean {
  return whisper.length === 0 || whisper.includes(game.user.id) || (isAuthor && !blind);
}

/** Whether a message is shown inside the card that it follows. */
export function isFolded(message: Message): boolean {
  const parent = parentOf(message);
  return Boolean(parent && storedOf(message)?.card.fold && mayRead(parent) && !storedOf(parent)?.card.quiet);
}

/** Deep enough for any spending war, and a stop to messages that follow each other in a ring. */
const LONGEST_THREAD = 200;

/** The message in whose card this one is shown. */
export function rootOf(message: Message): Message {
  let root = message;
  for (let depth = 0; depth < LONGEST_THREAD && isFolded(root); depth++) root = parentOf(root) ?? root;
  return root;
}

let replies: Map<string, string[]> | undefined;

export function noteReply(message: Message): void {
  const parent = storedOf(message)?.follows;
  if (!replies || !parent || !message.id || replies.get(parent)?.includes(message.id)) return;
  replies.set(parent, [...(replies.get(parent) ?? []), message.id]);
}

/** The messages that follow this one, oldest first. They are indexed, so that a long log costs a new card nothing. */
export function repliesTo(message: Message): Message[] {
  if (!replies) {
    replies = new Map();
    for (const each of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) noteReply(each);
  }
  return (replies.get(message.id ?? "") ?? []).flatMap((id) => game.messages.get(id) ?? []);
}

/** The messages that this client has drawn. Asked to redraw an older one, core would post it at the foot of the log. */
export const drawn = new WeakSet<Message>();

const stale = new Set<Message>();

/** Draws a message's card again, once for however many reasons arise together. */
export function redraw(message: Message | undefined): void {
  if (!message || !game.ready) return;
  if (stale.size === 0) {
    setTimeout(() => {
      for (const root of stale)
        if (drawn.has(root) && root.visible && game.messages.has(root.id ?? "")) void redrawMessage(root);
      stale.clear();
    }, 16);
  }
  stale.add(rootOf(message));
}
