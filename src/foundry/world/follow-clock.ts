/** What the leading GM's client does when world time has moved. */
import { Refusal } from "../../engine/text";
import { rewindsFrom, timeState } from "../../features/time/data";
import { followClock } from "../../features/time/follow";
import { contextFor } from "../actions/context";
import { cardOf, storedOf } from "../chat/messages";
import { postCards } from "../chat/post";
import { markTakenBack, undoAll } from "../combat/take-back";
import { editWorld } from "../writes/edit-world";
import { standsAt, worldEditsOf } from "../writes/world-edits";

async function takeBack(at: number): Promise<boolean> {
  const message = game.messages.contents.findLast(
    (each) =>
      each.author?.isGM && storedOf(each) && rewindsFrom({ ...cardOf(each), worldEdits: worldEditsOf(each) }, at),
  );
  if (!message) return false;
  try {
    await undoAll([message]);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  // A count that the GM has typed over since is left as typed.
  for (const edit of worldEditsOf(message)) {
    if (edit.id === timeState.id || (edit.of === "world" && standsAt(edit, "after")))
      await editWorld(edit, edit.before);
  }
  await markTakenBack([message]);
  return true;
}

/** It reads the state, and takes cards back only for a move backwards. */
export async function followMove(from: number, movedBy: number): Promise<void> {
  const { context, tray } = contextFor({ targets: [], selected: [] });
  const card = await followClock(context, { from, takeBack: async (at) => movedBy < 0 && takeBack(at) });
  if (card) await postCards([{ card, rolls: tray.take() }]);
}
