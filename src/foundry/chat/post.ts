import { changeType } from "../../engine/change";
import type { ChatCard } from "../../engine/chat-card";
import { copy } from "../../engine/schema";
import { checked } from "../../engine/schema/validate";
import { refuse } from "../../engine/text";
import { rehearse, type Task } from "../../engine/writes/ledger";
import { isSound } from "../../engine/writes/sound-card";
import type { ChangeCommand, Origin, StoredCard } from "../../engine/writes/stored-card";
import { trueState } from "../../engine/writes/update";
import { escapeHtml, localize } from "../display/i18n";
import { mustBeWritable } from "../migration/lock";
import { actorAt, nameOf, type AnyActor } from "../world/creatures";
import { gameLoaded, gameState } from "../world/game-state";
import { draftOf, historyOf } from "../writes/history";
import { settled } from "../writes/watch";
import { ledgerContext } from "./log";
import { isSecondAnswer, type Message } from "./messages";
import { keepSecrets, visibilityOf } from "./secrecy";

export interface Posting {
  card: ChatCard;
  actor?: AnyActor | null;
  rolls?: Roll[];
  origin?: Origin;
  follows?: Message | string;
  orders?: ChangeCommand[];
  /** The key of the once-only button that it answers. */
  answers?: string;
  /** A fixed id, where a second posting must not make a second message. */
  id?: string;
  /** Not spoken by its actor, since other actors' cards fold into it. */
  voiceless?: boolean;
}

/** Refuses a card whose changes could never be made, before anything is posted. */
function checkChanges({ changes = [] }: ChatCard): void {
  for (const change of changes) {
    const type = changeType(gameState, change.type) ?? refuse("refusal.unknownChange");
    const actor = actorAt(change.actor) ?? refuse("refusal.gone");
    checked(type.shape, change.data);
    if (!type.anyone && !actor.isOwner) refuse("refusal.notOwner", { name: nameOf(actor) });
  }
}

function messageData(posting: Posting): object {
  const { card: whole, actor, rolls = [], follows = "", orders = [], answers = "", id } = posting;
  const { changes = [], again, ...card } = whole;
  const origin = again && rolls.length > 0 && !posting.origin?.redone ? again : (posting.origin ?? {});
  const parent = typeof follows === "string" ? follows : (follows.id ?? "");
  const attended = Boolean(game.users.activeGM);
  const system: StoredCard = copy({
    card,
    changes,
    actor: actor?.uuid ?? "",
    origin,
    attended,
    follows: parent,
    answers,
    orders,
  });
  if (!isSound(system)) refuse("refusal.cardTooBig");
  const token = actor?.token;
  return {
    ...(id && { _id: id }),
    ...visibilityOf(posting),
    type: "card",
    system,
    rolls,
    speaker:
      actor && !posting.voiceless
        ? { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: nameOf(actor) }
        : {},
    // What the log's export shows. Core would show the bare rolls in place of content without an element.
    content: `<p>${escapeHtml(localize(card.title))}</p>`,
    ...(rolls.length > 0 && !card.quiet && { sound: CONFIG.sounds.dice }),
  };
}

/** Creates the messages whose ids are free. Another client may take one at any moment, and then its message stands. */
async function create(postings: readonly Posting[]): Promise<Message[]> {
  const isFree = ({ id }: Posting): boolean => !id || !game.messages.has(id);
  const fresh = postings.filter(isFree);
  if (fresh.length === 0) return [];
  for (const { card } of fresh) checkChanges(card);
  try {
    return await ChatMessage.createDocuments(fresh.map(messageData), { keepId: fresh.some(({ id }) => id) });
  } catch (error) {
    if (fresh.every(isFree)) throw error;
    return create(fresh);
  }
}

/** Posts cards in one write, and waits until every change that has a writer has been made or refused. */
export async function postCards(postings: readonly Posting[]): Promise<Message[]> {
  await gameLoaded();
  mustBeWritable();
  const kept = postings.map(keepSecrets);
  const created = await create(kept.map(({ open }) => open));
  const messages = created.filter((message) => !isSecondAnswer(message));
  for (const message of created) if (!messages.includes(message)) await message.delete();
  const posted = kept.filter(({ open }) => messages.some(({ id }) => id === open.id));
  await Promise.all([create(posted.flatMap(({ asides }) => asides)), ...messages.map(settled)]);
  return messages;
}

/** Runs tasks on a copy and writes nothing, so that whoever asked hears at once of a refusal. */
export function rehearseOn(uuid: string, tasks: readonly Task[]): void {
  const actor = actorAt(uuid) ?? refuse("refusal.gone");
  rehearse(trueState(draftOf(actor), historyOf(actor)), tasks, ledgerContext);
}

/** Posts one card, having first tried the acting creature's own changes, so that a cost that cannot be paid posts nothing. */
export async function postCard(posting: Posting): Promise<Message | null> {
  await gameLoaded();
  const { actor, card } = posting;
  checkChanges(card);
  const own = card.changes?.filter((change) => change.actor === actor?.uuid) ?? [];
  const task = { time: Infinity, first: true, undo: false, factor: 1 };
  if (actor && own.length > 0)
    rehearseOn(
      actor.uuid,
      own.map((change, index) => ({ ...task, id: `rehearsal.${index}`, change })),
    );
  return (await postCards([posting]))[0] ?? null;
}
