import { actingOn } from "./messages";
import type { Button } from "../../engine/chat-card";
import { t } from "../../engine/text";
import { isWithdrawn } from "../../engine/writes/chat-log";
import { presentMembers } from "../../features/party/data";
import { purposeOf } from "../rolls/tray";
import { actorAt, owns } from "../world/creatures";
import { gameState, viewOf } from "../world/game-state";
import { chatLog, postOf } from "./log";
import { cardOf, isFor, repliesTo, storedOf, type Message } from "./messages";

/*
 * A player's parry or save may be on someone else's card. Rolling it again replays that creature's whole action, which
 * only the GM's client may do. So the player's button posts a request, and that client presses the real one.
 */

/** The roll that a message asks to have made again, if it is such a request. */
export function requestIn(message: Message): number | null {
  const { quiet, state, changes = [] } = cardOf(message);
  return quiet && changes.length === 0 && typeof state?.again === "number" ? state.again : null;
}

/** A card can be redone until something has been built on it. */
export function canRedo(message: Message): boolean {
  const isAnswered = repliesTo(message).some((reply) => {
    const post = postOf(reply);
    if (!post || post.stored.orders.length > 0 || requestIn(reply) !== null) return false;
    return post.stored.origin.redone ?? !isWithdrawn(chatLog, post);
  });
  return Boolean(storedOf(message)?.origin.action) && !isAnswered;
}

/** The buttons that rules put beside one of a card's rolls, for whoever owns its roller. */
export function rollButtons(message: Message, index: number, user: User.Implementation = game.user): Button[] {
  const roll = message.rolls[index];
  const purpose = roll && purposeOf(roll);
  if (!purpose || !isFor(purpose.only, user)) return [];
  const rollers = purpose.party ? presentMembers(gameState).map(({ uuid }) => uuid) : [purpose.by ?? actingOn(message)];
  const offers = rollers
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter((roller) => owns(user, roller))
    // A user's own character pays before any other that they play.
    .toSorted((a, b) => Number(b === user.character) - Number(a === user.character))
    .map((roller) =>
      gameState.modules.flatMap(
        (module) => module.rollButton?.({ ...purpose, index }, viewOf(roller), gameState) ?? [],
      ),
    );
  return offers.find((buttons) => buttons.length > 0) ?? [];
}

export function requestButtons(message: Message, index: number): Button[] {
  if (!game.users.activeGM) return [];
  return rollButtons(message, index).map(({ hint = "", ...button }) => ({
    ...button,
    hint: message.author?.isGM ? hint : t("core.askAgainHint", { hint }),
    action: "core.askAgain",
    args: { roll: index },
  }));
}
