import { parentOf, type Message } from "../chat/messages";
import { requestIn, rollButtons } from "../chat/relay";
import { actorAt } from "../world/creatures";
import { writesFor } from "../writes/writer";
import { runClicked } from "./run";

/** A player's request names only a roll. What is done, and who pays, is worked out afresh from its author's rights. */
export async function answerRequest(request: Message): Promise<void> {
  const [index, source, { author }] = [requestIn(request), parentOf(request), request];
  if (!game.user.isGM || index === null || !author || !source?.author?.isGM) return;
  if (source.whisper.length > 0 && !source.whisper.includes(author.id)) return;
  const [button] = rollButtons(source, index, author);
  const actor = actorAt(button?.actor);
  if (!button || !actor?.testUserPermission(author, "OWNER") || !(await writesFor(actor))) return;
  await runClicked(button.action, button.args ?? {}, { actor, source });
}
