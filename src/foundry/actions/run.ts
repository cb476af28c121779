import type { ChatCard } from "../../engine/chat-card";
import { withRollData } from "../../engine/dice/roll-data";
import { isRecord } from "../../engine/schema";
import { checked } from "../../engine/schema/validate";
import { loadAction, requireAction } from "../../engine/scripts";
import { refuse } from "../../engine/text";
import { answerId, buttonProblem, replacementId } from "../../engine/writes/answers";
import type { Origin } from "../../engine/writes/stored-card";
import { confirmDeed } from "../../mechanics/hit-points/fallen";
import { ask } from "../applications/ask";
import { chatLog, postOf } from "../chat/log";
import type { Message } from "../chat/messages";
import { postCard } from "../chat/post";
import { withErrorNotice } from "../display/notices";
import type { ActionDetails } from "../hooks";
import { mustBeWritable } from "../migration/lock";
import { actorAt, nameOf, selectedActors, type AnyActor } from "../world/creatures";
import { gameState, scriptsLoaded, viewOf } from "../world/game-state";
import { contextFor, type Occasion, type Session } from "./context";
import { vetAction, vetCosts, vetRequest } from "./vet";

export interface Request extends Occasion {
  /** Which of the source card's own buttons was clicked. */
  button?: number;
  /** The name of the player for whom a GM's client presses a button beside one of the source card's rolls. */
  askedBy?: string;
  /** It comes from a macro or another client, so nobody is asked to confirm or to point at the map. */
  unattended?: boolean;
  /** Hears why nothing was done, where someone other than this user is waiting. */
  onFailure?: (error: unknown) => Promise<void>;
}

/** The actor that a macro means: an actor, a token, or the UUID of either. */
export function toActor(given: unknown): AnyActor | null {
  if (given instanceof Actor) return given;
  if (typeof given === "string") return actorAt(given);
  return isRecord(given) && given.actor instanceof Actor ? given.actor : null;
}

function targetsIn(given: unknown): string[] {
  if (!Array.isArray(given) && !(given instanceof Set)) refuse("refusal.list", { field: "targets" });
  return [...(given as Iterable<unknown>)].map((target) => toActor(target)?.uuid ?? refuse("refusal.targetGone"));
}

/**
 * The key that an answer to the clicked button must hold, if it works only once. A button that is spent refuses.
 * A `result` that has edited the world, as by starting a quest, may itself have ended the button's moment.
 */
function answerKey({ source, button, actor }: Request, result?: ChatCard): string | undefined {
  const post = source && postOf(source);
  if (!post || button === undefined) return undefined;
  const problem = buttonProblem(chatLog, post, button, actor?.uuid);
  if (problem && !(problem === "refusal.stale" && result?.worldEdits)) refuse(problem);
  return answerId(chatLog, post, button, actor?.uuid);
}

async function perform(name: string, given: unknown, request: Request): Promise<Message | null> {
  // Whether a card's button still works may depend on its other buttons.
  if (request.source) await scriptsLoaded();
  const action = await requireAction(gameState, name);
  const { actor, source, askedBy } = request;
  mustBeWritable();
  if (action.gmOnly && !game.user.isGM) refuse("refusal.gmOnly");
  if (action.needsActor) {
    if (!actor) refuse("refusal.noActor");
    if (actor.pack) refuse("refusal.inCompendium");
    if (!actor.isOwner) refuse("refusal.notOwner", { name: nameOf(actor) });
  }
  const answers = answerKey(request);
  if (!isRecord(given)) refuse("refusal.options");

  const { targets, ...rest } = given;
  const args = checked(action.args ?? {}, action.args?.targets ? given : rest);
  await (askedBy === undefined ? vetAction(source, name, actor) : vetRequest(source, askedBy));
  const session = contextFor({
    ...request,
    answerKey: answers,
    attended: !request.unattended,
    targets: targets === undefined ? request.targets : targetsIn(targets),
  });
  const { character } = game.user;
  const context = withRollData({ ...session.context, actor: actor && viewOf(actor) }, character && viewOf(character));
  const details = { action: name, actor: actor ?? null, args, targets: session.targets };
  if (!Hooks.call("housebox.preAction", details)) return null;
  // Not `context.ask`: a reroll replays the action's own answers, and this question is not one of them.
  await confirmDeed(action, context.actor, {
    gameState,
    ask,
  });
  try {
    const card = await action.run(context, args as never);
    if (!card) return announce(session.posted, details);
    await vetCosts(source, given, card, actor);
    // Its dialogs may have stood open while the card was undone or answered.
    if (!answers || session.answerKey) answerKey(request, card);
    const message = await postResult(card, { name, args, needsActor: action.needsActor }, session, request);
    return announce(message, details);
  } catch (error) {
    await session.restore?.();
    throw error;
  }
}

/** An action that has several cards is announced once, with its last. */
function announce(message: Message | null | undefined, details: ActionDetails): Message | null {
  if (message) Hooks.callAll("housebox.action", message, details);
  return message ?? null;
}

async function postResult(
  card: ChatCard,
  { name, args, needsActor }: { name: string; args: object; needsActor: boolean },
  session: Session,
  { actor, source }: Request,
): Promise<Message | null> {
  const { context } = session;
  const rolls = session.tray.take();
  const { answers, redone } = session;
  const { wantsOptions } = context;
  const unreadLists = session.unreadLists.size > 0 ? [...session.unreadLists] : undefined;
  const selected = needsActor ? undefined : context.selected.map(({ uuid }) => uuid);
  const origin: Origin = redone
    ? {
        ...redone.origin,
        kept: card.changes?.flatMap((change, index) => (redone.changes.includes(change) ? [] : [index])),
      }
    : {
        action: name,
        args,
        targets: context.targets.map(({ uuid }) => uuid),
        selected,
        unreadLists,
        answers,
        wantsOptions,
      };
  const post = source && postOf(source);
  const key = post && card.fold === "replace" ? replacementId(chatLog, post) : session.answerKey;
  const posting = {
    card,
    actor: needsActor ? actor : null,
    rolls,
    origin: rolls.length > 0 ? origin : {},
    follows: source,
  };
  const message = key && chatLog.message(key) ? null : await postCard({ ...posting, answers: key });
  return message ?? (key ? refuse("refusal.answered") : null);
}

const running = new Set<string>();

/** Runs an action by its full name. It gives the card's message, or null if there was none or the user was told why not. */
export async function runAction(name: string, args: unknown = {}, request: Request = {}): Promise<Message | null> {
  return withErrorNotice(() =>
    perform(name, args, request).catch(async (error: unknown) => {
      await request.onFailure?.(error);
      throw error;
    }),
  );
}

/** Runs an action for a click. The same click is ignored while it is still under way, so a double click counts once. */
export async function runClicked(name: string, args: object, request: Request): Promise<Message | null> {
  const key = JSON.stringify([name, args, request.actor?.uuid, request.source?.id]);
  if (running.has(key)) return null;
  running.add(key);
  try {
    const action = await loadAction(gameState, name);
    if (request.actor || !action?.needsActor) return await runAction(name, args, request);
    const selected = selectedActors().filter(({ isOwner }) => isOwner);
    let last: Message | null = null;
    for (const actor of selected.length > 0 ? selected : [game.user.character]) {
      last = await runAction(name, args, { ...request, actor });
    }
    return last;
  } finally {
    running.delete(key);
  }
}
