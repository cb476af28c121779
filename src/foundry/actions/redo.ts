import { actingOn } from "../chat/messages";
import type { ChatCard } from "../../engine/chat-card";
import { refuse } from "../../engine/text";
import { statusesOf } from "../../engine/writes/chat-log";
import { commandsToRestore } from "../../engine/writes/commands";
import type { Origin } from "../../engine/writes/stored-card";
import { chatLog, postOf } from "../chat/log";
import { parentOf, type Message } from "../chat/messages";
import { canRedo } from "../chat/relay";
import { actorAt } from "../world/creatures";
import { correctCard, sendCommands } from "../writes/orders";
import { hasWriter } from "../writes/watch";
import { contextFor, runInside, type Session } from "./context";
import { vetAction } from "./vet";

function stillThere(origin: Origin): Partial<Origin> {
  const lists = (["targets", "selected"] as const).filter((list) => origin.unreadLists?.includes(list));
  return Object.fromEntries(lists.map((list) => [list, origin[list]?.filter((uuid) => actorAt(uuid))]));
}

/** Undoes a card and runs its action again, with every die as it fell but one. */
export async function redo(session: Session, source: Message | undefined, roll: number): Promise<ChatCard> {
  const post = source && postOf(source);
  if (!source || !post || !canRedo(source) || !source.rolls[roll]) refuse("refusal.cannotRedo");
  const { stored } = post;
  const { origin } = stored;
  const from = origin.source ? game.messages.get(origin.source) : origin.redone ? undefined : parentOf(source);
  const again = { ...origin, ...stillThere(origin), source: from, actor: actorAt(actingOn(source)) };
  contextFor(again); // Refuses now if a target has gone, before anything is undone.
  await vetAction(source, origin.action ?? "", again.actor);
  const undone = stored.changes.map((_, index) => index).filter((index) => !origin.kept?.includes(index));
  const statuses = statusesOf(chatLog, post).filter(({ index }) => undone.includes(index));
  const restoring = commandsToRestore(statuses, hasWriter);
  await sendCommands(source, undone, { undo: true, factor: 1 });
  // Not if someone else's reroll has taken the card's place meanwhile.
  session.restore = async () => (canRedo(source) ? correctCard(source, restoring) : undefined);
  session.tray.replay(source.rolls.filter((_, index) => index !== roll));
  const rerun = contextFor(again, session.tray);
  const card =
    (await runInside(rerun.context, origin.action ?? "", again.actor, origin.args ?? {})) ??
    refuse("refusal.cannotRedo");
  session.redone = {
    origin: {
      ...origin,
      ...stillThere(origin),
      unreadLists: [...rerun.unreadLists],
      actor: again.actor?.uuid,
      source: from?.id ?? undefined,
      redone: true,
    },
    changes: [...(card.changes ?? [])],
  };
  return card;
}
