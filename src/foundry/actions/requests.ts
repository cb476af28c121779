import { Cancelled, Refusal, t, type Text } from "../../engine/text";
import { gmRequestOn, type GmRequest } from "../../engine/writes/gm-requests";
import { cardOf, parentOf, storedOf, type Message } from "../chat/messages";
import { postCard } from "../chat/post";
import { requestIn, rollButtons } from "../chat/relay";
import { messageOf } from "../display/notices";
import { actorAt, owns, type AnyActor } from "../world/creatures";
import { gameState, scriptsLoaded } from "../world/game-state";
import { writesFor } from "../writes/writer";
import { runClicked } from "./run";

function reasonFor(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  return error instanceof Cancelled ? t("core.gmDeclined") : t("refusal.fault", { message: messageOf(error) });
}

/** Tells the player why nothing was done. Their request is deleted, which frees a button that works once. */
function turningDown(request: Message, actor: AnyActor): (error: unknown) => Promise<void> {
  return async (error) => {
    const lines = [{ text: reasonFor(error) }];
    await postCard({ actor, card: { title: t("core.turnedDown"), lines, only: { owners: actor.uuid ?? "" } } });
    if (game.messages.has(request.id ?? "")) await request.delete();
  };
}

/** Runs for a creature that the request's author owns, and on one GM's client only. */
async function runForPlayer(request: Message, { action, args }: GmRequest): Promise<void> {
  const [actor, { author }] = [actorAt(storedOf(request)?.actor), request];
  if (!actor || !owns(author, actor) || !(await writesFor(actor))) return;
  await runClicked(action, args, { actor, unattended: true, onFailure: turningDown(request, actor) });
}

/** A player's request names only a roll. What is done, and who pays, is worked out afresh from its author's rights. */
export async function answerRequest(request: Message): Promise<void> {
  if (!game.user.isGM) return;
  await scriptsLoaded();
  const asked = storedOf(request) ? gmRequestOn(cardOf(request), gameState) : null;
  if (asked) return runForPlayer(request, asked);
  const [index, source, { author }] = [requestIn(request), parentOf(request), request];
  if (index === null || !author || !source || source.author === author) return;
  if (source.whisper.length > 0 && !source.whisper.includes(author.id)) return;
  const [button] = rollButtons(source, index, author);
  const actor = actorAt(button?.actor);
  if (!button || !actor || !owns(author, actor) || !(await writesFor(actor))) return;
  const onFailure = turningDown(request, actor);
  await runClicked(button.action, button.args ?? {}, { actor, source, askedBy: author.name, onFailure });
}
