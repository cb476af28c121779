import { errandOn, type Errand } from "../../rules/writes/errands";
import { cardOf, parentOf, storedOf, type Message } from "../chat/messages";
import { requestIn, rollButtons } from "../chat/relay";
import { actorAt, owns } from "../world/creatures";
import { table } from "../world/table";
import { writesFor } from "../writes/writer";
import { runClicked } from "./run";

/** Runs for a creature that the request's author owns, and on one GM's client only. */
async function runErrand(request: Message, { action, args }: Errand): Promise<void> {
  const [actor, { author }] = [actorAt(storedOf(request)?.actor), request];
  if (!actor || !owns(author, actor) || !(await writesFor(actor))) return;
  await runClicked(action, args, { actor });
}

/** A player's request names only a roll. What is done, and who pays, is worked out afresh from its author's rights. */
export async function answerRequest(request: Message): Promise<void> {
  const errand = game.user.isGM && storedOf(request) ? errandOn(cardOf(request), table) : null;
  if (errand) return runErrand(request, errand);
  const [index, source, { author }] = [requestIn(request), parentOf(request), request];
  if (!game.user.isGM || index === null || !author || !source || source.author === author) return;
  if (source.whisper.length > 0 && !source.whisper.includes(author.id)) return;
  const [button] = rollButtons(source, index, author);
  const actor = actorAt(button?.actor);
  if (!button || !actor || !owns(author, actor) || !(await writesFor(actor))) return;
  await runClicked(button.action, button.args ?? {}, { actor, source, askedBy: author.name });
}
