import type { ActorContext } from "../../../engine/action";
import type { Entry } from "../../../engine/chat-card";
import { t } from "../../../engine/text";
import { afterChanges } from "../../../engine/writes/foresee";
import { runDown } from "../../../mechanics/conditions/elapse";
import { marking, placeToken } from "./changes";
import { lineActor } from "./model";
import { beginsFlanking, tensOf } from "./places";
import { cardUnder } from "./standing";

/** Spent chips become Active, and flanking is settled for the turn. */
export function startTurn({ gameState, actor }: ActorContext): Entry {
  const { surprised, on } = lineActor.of(actor);
  // A token that fell off its card stays home, even if its owner or the card gets up again.
  const changes = on && !cardUnder(gameState, actor) ? [placeToken.on(actor)] : [];
  if (surprised) return { lines: [{ text: t("line.losesTurn") }], changes };

  // A Haste that ends now gives no chips this turn.
  const after = afterChanges(actor, runDown(actor, { ownTurns: 1 })?.changes ?? [], gameState);
  const ready = { tens: tensOf(gameState, after), fives: 1, acted: true, flanking: beginsFlanking(gameState, actor) };
  return { changes: [...changes, marking(actor, ready)] };
}

export function endRound({ actor }: ActorContext): Entry | null {
  const { attacked, opportunities, surprised } = lineActor.of(actor);
  if (!attacked && !opportunities && !surprised) return null;
  return { changes: [marking(actor, { attacked: 0, opportunities: 0, surprised: false })] };
}

const CLEARED = {
  on: "",
  atReach: false,
  flanking: false,
  tens: 0,
  fives: 0,
  acted: false,
  attacked: 0,
  opportunities: 0,
};

function isClear(actor: ActorContext["actor"]): boolean {
  const line = lineActor.of(actor);
  return (Object.keys(CLEARED) as (keyof typeof CLEARED)[]).every((key) => line[key] === CLEARED[key]);
}

/** Every chip begins Spent, even if the last fight was never ended. */
export function startFight({ actor }: ActorContext): Entry | null {
  return isClear(actor) ? null : { changes: [marking(actor, CLEARED)] };
}

export function endFight({ actor }: ActorContext): Entry | null {
  if (isClear(actor) && !lineActor.of(actor).surprised) return null;
  return { changes: [marking(actor, { ...CLEARED, surprised: false })] };
}
