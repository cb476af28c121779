import type { Context, Host, Question } from "../../engine/action";
import type { Change } from "../../engine/change";
import type { ChatCard } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { withRollData } from "../../engine/dice/roll-data";
import type { GameState } from "../../engine/game-state";
import { complete, completeField, s, same, type Shape, type Values } from "../../engine/schema";
import { checked } from "../../engine/schema/validate";
import { requireAction } from "../../engine/scripts";
import { refuse } from "../../engine/text";
import type { Origin } from "../../engine/writes/stored-card";
import { POINT } from "../../mechanics/map/move";
import type { Point } from "../../mechanics/map/plane";
import { ask } from "../applications/ask";
import { cardOf, type Message } from "../chat/messages";
import { postCard } from "../chat/post";
import { DiceTray } from "../rolls/tray";
import { actorAt, selectedActors, type AnyActor } from "../world/creatures";
import { gameState as world, viewOf } from "../world/game-state";

export interface Occasion {
  actor?: AnyActor | null;
  /** UUIDs, in place of the user's own targets. */
  targets?: readonly string[];
  /** UUIDs, in place of the tokens that the user has selected. */
  selected?: readonly string[];
  wantsOptions?: boolean;
  /** The message whose button was clicked. */
  source?: Message;
  window?: Context["window"];
  gameState?: GameState;
  /** What to tell its dialogs, in place of showing them. */
  answers?: readonly object[];
  /** The key of the once-only button that was clicked. */
  answerKey?: string;
  /** A user has just clicked, and can be asked to confirm or to point at the map. */
  attended?: boolean;
}

type Pointed = "targets" | "selected";

export interface Session {
  context: Context;
  tray: DiceTray;
  answers: object[];
  /** The UUIDs of its targets, which can be read without counting as a look at them. */
  targets: string[];
  /** The last card that it posted along the way. */
  posted?: Message | null;
  /** The lists of creatures that nothing has looked at so far, unless they are empty. */
  unreadLists: Set<Pointed>;
  /** Set once `host.redo` has run: what the new card came from, and the changes that are its own. */
  redone?: { origin: Origin; changes: readonly Change[] };
  /** Puts back what `host.redo` has undone, if the action then fails. */
  restore?(): Promise<void>;
  /** The key of the button, until the action's first card has taken it. */
  answerKey?: string;
}

type HostFactory = (session: Session, source?: Message) => Host;

let hostFor: HostFactory;

/** The host opens windows and steps fights, which run actions in their turn. It is handed in, so that they can import this. */
export function provideHost(factory: HostFactory): void {
  hostFor = factory;
}

/** Runs an action within another, and gives back its card unposted. */
export async function runInside(
  context: Context,
  name: string,
  actor: AnyActor | null,
  args: unknown,
): Promise<ChatCard | undefined> {
  const action = await requireAction(context.gameState, name);
  if (action.gmOnly && !game.user.isGM) refuse("refusal.gmOnly");
  const inner = withRollData({ ...context, actor: actor && viewOf(actor) });
  return (await action.run(inner, checked(action.args ?? {}, args) as never)) ?? undefined;
}

/** Everything that an action can reach, for one run of it. */
export function contextFor(occasion: Occasion, tray = new DiceTray()): Session {
  const { actor, source, gameState = world } = occasion;
  const given = (occasion.answers ?? []).filter((answer) => !("mapPoints" in answer));
  const pointed = (occasion.answers ?? []).filter((answer) => "mapPoints" in answer);
  const found = (uuid: string): Creature => gameState.creature(uuid) ?? refuse("refusal.targetGone");
  const confirmed: object[] = [];
  const unreadLists = new Set<Pointed>();
  const watched = (list: Pointed, creatures: Creature[]): Creature[] => {
    if (creatures.length > 0) unreadLists.add(list);
    return new Proxy(creatures, {
      get(all, key): unknown {
        unreadLists.delete(list);
        return Reflect.get(all, key);
      },
    });
  };
  const targets = occasion.targets?.map(found) ?? gameState.targets();
  const context: Context = {
    gameState,
    dice: tray,
    host: {} as Host,
    targets: watched("targets", targets),
    selected: watched("selected", occasion.selected?.map(found) ?? selectedActors().map(viewOf)),
    wantsOptions: occasion.wantsOptions ?? false,
    source: source && cardOf(source),
    window: occasion.window,
    async ask<S extends Shape>(question: Question<S>): Promise<Values<S>> {
      const known = given.shift();
      const answer = known ? complete(question.fields, known) : await ask(question);
      session.answers.push(answer);
      return answer;
    },
    async confirm(question) {
      // An action of several cards, such as a full attack, meets the same question for each.
      if (!occasion.attended || confirmed.some((each) => same(each, question))) return;
      await ask({ ...question, fields: {} });
      confirmed.push(question);
    },
    async pick(request) {
      const known = pointed.shift()?.mapPoints;
      const mapPoints = occasion.attended
        ? await (await import("../canvas/picker")).pick(request)
        : Array.isArray(known)
          ? (completeField(s.list(POINT), known) as Point[])
          : null;
      session.answers.push({ mapPoints });
      return mapPoints;
    },
    async post(card, speaker) {
      const answers = session.answerKey;
      session.answerKey = undefined;
      const by = speaker ? actorAt(speaker.uuid) : actor;
      const message = await postCard({ card, actor: by, rolls: tray.take(), follows: source, answers });
      if (answers && !message) refuse("refusal.answered");
      session.posted = message;
    },
  };
  const session: Session = {
    context,
    tray,
    answers: [],
    targets: targets.map(({ uuid }) => uuid),
    unreadLists,
    answerKey: occasion.answerKey,
  };
  context.host = hostFor(session, source);
  return session;
}
