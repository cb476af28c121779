import { stableId } from "../../rules/ids";
import { isFor, storedOf, type Message } from "./messages";

type AnyUser = User.Implementation;

/** Stands in for a `once` word: a card is replaced only once, however many people click at the same moment. */
export const REPLACEMENT = "(replacement)";

/** A fixed id can be worked out by anyone, so one that the wrong person has taken is passed over. */
function idPast(id: string, counts: (author: AnyUser | null) => boolean): string {
  let next = id;
  for (let held = game.messages.get(next); held && !counts(held.author); held = game.messages.get(next)) {
    next = stableId(next, "taken");
  }
  return next;
}

/** The id of a message that a GM's client posts once for these words. */
export function gmMessageId(...words: (string | number)[]): string {
  return idPast(stableId(...words), (author) => author?.isGM ?? true);
}

/** Whether a card asks this user for an answer. To replace it, they must own a creature that it names in a button. */
export function mayAnswer(user: AnyUser | null, message: Message, word: string): boolean {
  if (!user || user.isGM || user === message.author) return true;
  return (storedOf(message)?.card.buttons ?? []).some(
    ({ once, only, actor }) =>
      (word === REPLACEMENT ? Boolean(actor) : once === word) &&
      isFor(only, user) &&
      isFor(actor ? { owners: actor } : "all", user),
  );
}

/** The id of the one message that can answer a card's `once` buttons. */
export function answerId(message: Message, word: string): string {
  return idPast(stableId(message.id ?? "", word), (author) => mayAnswer(author, message, word));
}

export function isAnswered(message: Message, word: string): boolean {
  return game.messages.has(answerId(message, word));
}
