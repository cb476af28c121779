import type { Line } from "../../engine/chat-card";
import { s } from "../../engine/schema";
import { Cancelled, t } from "../../engine/text";
import { pendingOn, type ChangeStatus } from "../../engine/writes/chat-log";
import { ask } from "../applications/ask";
import { chatLog, gmMessageId, postOf } from "../chat/log";
import { timeOf, type Message } from "../chat/messages";
import { postCards } from "../chat/post";
import { withErrorNotice } from "../display/notices";
import { gameLoaded, gameState } from "../world/game-state";

/* Changes wait on their cards while nobody who could write them is online. None of them is dropped unseen. */

function pendingIn(message: Message): ChangeStatus[] {
  const post = postOf(message);
  return post ? pendingOn(chatLog, post) : [];
}

function withPending(messages: readonly Message[]): Message[] {
  return messages.filter((message) => pendingIn(message).length > 0).sort((a, b) => timeOf(a) - timeOf(b));
}

/** Applies what waits on these cards, oldest first. One that is refused says why, and the rest go on. */
export async function applyPending(messages: readonly Message[] = game.messages.contents): Promise<void> {
  const { sendCommands } = await import("./corrections");
  for (const message of withPending(messages)) {
    const indexes = pendingIn(message).map(({ index }) => index);
    await withErrorNotice(() => sendCommands(message, indexes, { undo: false, factor: 1 }));
  }
}

/** Tells a GM who has just joined what has waited for them. The same changes are announced only once. */
export async function announcePending(resumed: Promise<void>): Promise<void> {
  const earlier = game.messages.contents;
  await resumed;
  const cards = withPending(earlier);
  const newest = cards.at(-1);
  if (!newest) return;
  const counts = new Map<string, number>();
  for (const { change } of cards.flatMap(pendingIn)) counts.set(change.actor, (counts.get(change.actor) ?? 0) + 1);
  const lines = [...counts].map(([uuid, count]): Line => ({
    text: t("pending.line", { name: gameState.creature(uuid)?.name ?? "", count }),
  }));
  const buttons = [{ label: t("pending.applyAll"), action: "core.applyPending" as const }];
  const card = { title: t("pending.title"), subtitle: t("pending.subtitle"), lines, buttons, only: "gm" as const };
  await postCards([{ id: gmMessageId("pending", newest.id ?? ""), card }]);
}

/** Asks before cards are deleted with changes still waiting on them, and says whether the deletion may go on. */
export async function settleBeforeDeleting(messages: readonly Message[]): Promise<boolean> {
  await gameLoaded();
  const cards = withPending(messages);
  if (cards.length === 0) return true;
  const intro = t("pending.deleting", { count: cards.flatMap(pendingIn).length });
  const apply = s.bool(game.user.isGM, { label: t("pending.applyFirst"), hidden: !game.user.isGM });
  try {
    const answer = await ask({ title: t("pending.title"), intro, fields: { apply }, confirm: t("pending.delete") });
    if (answer.apply) await applyPending(cards);
    return true;
  } catch (error) {
    if (error instanceof Cancelled) return false;
    throw error;
  }
}
