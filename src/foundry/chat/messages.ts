import type { Audience, ChatCard } from "../../engine/chat-card";
import { isSound } from "../../engine/writes/sound-card";
import { cardIn, type StoredCard } from "../../engine/writes/stored-card";
import { debounce } from "../applications/debounce";
import { redrawMessage } from "../compat";
import { actorAt, owns } from "../world/creatures";

export type Message = ChatMessage.Implementation;

const soundness = new WeakMap<Message, boolean>();

function soundData(message: Message): StoredCard | null {
  if (message.type !== "card") return null;
  const stored = message.system as object as StoredCard;
  if (!soundness.has(message)) soundness.set(message, isSound(stored));
  return soundness.get(message) ? stored : null;
}

/** Whether another message answered the same button first. Such an answer shows nothing and does nothing. */
export function isSecondAnswer(message: Message): boolean {
  const key = soundData(message)?.answers;
  return Boolean(key) && (holderOf(key ?? "") ?? message) !== message;
}

/** A message's card data, if it is one of ours. A malformed card is treated as an ordinary message. */
export function storedOf(message: Message): StoredCard | null {
  return isSecondAnswer(message) ? null : soundData(message);
}

/** When the server took a message. Its `timestamp` is only what its author's clock said. */
export function timeOf({ _stats: { createdTime, modifiedTime }, timestamp }: Message): number {
  return Math.min(createdTime ?? timestamp, modifiedTime ?? Infinity);
}

/** Whether a card shows nothing. What a player does to someone else's creature always shows. */
export function isQuiet(message: Message): boolean {
  const { card, changes = [] } = storedOf(message) ?? {};
  const { author } = message;
  if (!card?.quiet || !author) return Boolean(card?.quiet);
  return changes.every(({ actor }) => isFor({ owners: actor }, author) || !actorAt(actor));
}

export function cardOf(message: Message): ChatCard {
  return cardIn(storedOf(message));
}

export function parentOf(message: Message): Message | undefined {
  const id = storedOf(message)?.follows;
  return id && id !== message.id ? game.messages.get(id) : undefined;
}

export function isFor(audience: Audience | undefined, user: User.Implementation = game.user): boolean {
  if (!audience || audience === "all" || user.isGM) return true;
  return audience !== "gm" && owns(user, actorAt(audience.owners));
}

/** Whether this user may see what a message says. Core's `isContentVisible` leans on `visible`, which leans on this. */
export function mayRead({ whisper, blind, isAuthor }: Message): boolean {
  return whisper.length === 0 || whisper.includes(game.user.id) || (isAuthor && !blind);
}

function foldsInto(message: Message): Message | undefined {
  const parent = storedOf(message)?.card.fold ? parentOf(message) : undefined;
  return parent && storedOf(parent) && mayRead(parent) && !isQuiet(parent) ? parent : undefined;
}

/** Deep enough for any spending war, and a stop to messages that follow each other in a ring. */
const LONGEST_THREAD = 200;

/** The message in whose card this one is shown. One whose thread has no beginning is shown by itself. */
export function rootOf(message: Message): Message {
  let root = message;
  for (let depth = 0; depth < LONGEST_THREAD; depth++) {
    const parent = foldsInto(root);
    if (!parent) return root;
    root = parent;
  }
  return message;
}

/** Whether a message is shown inside the card that it follows. */
export function isFolded(message: Message): boolean {
  return rootOf(message) !== message;
}

/** Messages' ids, oldest first, by what they follow, change or answer. With it a long log costs a new card nothing. */
let index: Map<string, Set<string>> | undefined;

export function noteMessage(message: Message): void {
  const { follows, answers, changes = [], card } = soundData(message) ?? {};
  const scoped = card?.buttons?.some(({ scope }) => scope) && "scoped";
  const about = changes.map(({ actor }) => `about ${actor}`);
  for (const key of [follows && `follows ${follows}`, answers && `answers ${answers}`, scoped, ...about])
    if (key && message.id) index?.set(key, (index.get(key) ?? new Set<string>()).add(message.id));
}

/** Call when a message has been edited, after which it may say or follow anything. */
export function noteEdit(message: Message): void {
  soundness.delete(message);
  index = undefined;
}

function indexed(key: string): Message[] {
  if (!index) {
    index = new Map();
    for (const each of game.messages.contents.toSorted((a, b) => timeOf(a) - timeOf(b))) noteMessage(each);
  }
  return [...(index.get(key) ?? [])].flatMap((id) => game.messages.get(id) ?? []);
}

/** The messages that follow this one, oldest first. */
export function repliesTo({ id }: Pick<Message, "id">): Message[] {
  return indexed(`follows ${id}`).filter(storedOf);
}

/** The cards that hold a change to this actor, oldest first. */
export function cardsAbout(uuid: string): Message[] {
  return indexed(`about ${uuid}`);
}

/** The message with this id, or the first that answered with this key. */
export function holderOf(key: string): Message | undefined {
  return game.messages.get(key) ?? indexed(`answers ${key}`)[0];
}

/** The messages that this client has drawn. Asked to redraw an older one, core would post it at the foot of the log. */
export const drawn = new WeakSet<Message>();

const stale = new Set<Message>();

const redrawSoon = debounce(16, () => {
  for (const root of stale)
    if (drawn.has(root) && root.visible && game.messages.has(root.id ?? "")) void redrawMessage(root);
  stale.clear();
});

/** Draws a message's card again, once for however many reasons arise together. */
export function redraw(message: Message | undefined): void {
  if (!message || !game.ready) return;
  stale.add(rootOf(message));
  // The button that it answers comes back when it is undone.
  const parent = storedOf(message)?.answers ? parentOf(message) : undefined;
  if (parent) stale.add(rootOf(parent));
  redrawSoon();
}

/** Draws again the cards whose buttons work once between several cards. */
export function redrawScoped(): void {
  for (const message of indexed("scoped")) redraw(message);
}

/** The UUID of whoever a card's action ran for. A reroll's card is in the name of whoever paid, who may be someone else. */
export function actingOn(message: Message): string | undefined {
  const stored = storedOf(message);
  return stored?.origin.redone ? stored.origin.actor : (stored?.origin.actor ?? stored?.actor);
}
