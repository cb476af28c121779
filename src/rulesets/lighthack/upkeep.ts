import type { ActorContext } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import type { RuleModule } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { restTaken } from "../../features/party/data";
import { isDead } from "../../mechanics/hit-points/fallen";
import type { TimeContext } from "../../mechanics/time/span";
import { isDown } from "./death";
import { actorData, settings } from "./model";
import { bindButton, careOffered, fightMemory, safeSleep, succumb, tendButton, turnDown, turnsLeft } from "./wounds";

function noteStart({ actor }: ActorContext): Entry | null {
  return actor.type === "character" ? { changes: [fightMemory.on(actor, { begins: true })] } : null;
}

/** For someone who joins a fight that has already begun. */
function noteLateStart(context: ActorContext): Entry | null {
  return actorData.of(context.actor).hpAtStart === null ? noteStart(context) : null;
}

function offerCare({ actor, gameState }: ActorContext): Entry | null {
  if (actor.type !== "character") return null;
  const { value } = actor.system.hp;
  const upTo = actorData.of(actor).hpAtStart ?? 0;
  const hurt = value > 0 && value < upTo && !isDead(actor, gameState);
  const buttons = [...(isDown(actor, gameState) ? [tendButton(actor)] : []), ...(hurt ? [bindButton(actor)] : [])];
  const change = buttons.length > 0 ? careOffered.on(actor, { upTo }) : fightMemory.on(actor, { begins: false });
  return { changes: [change], buttons };
}

/** Nobody dies of their wounds on the night that they are brought to a safe haven. */
export function timePasses(context: TimeContext): Entry | null {
  const { actor, gameState, span, withParty } = context;
  if (!withParty || !isDown(actor, gameState) || (span.nights > 0 && restTaken(context) === "inn")) return null;
  const passed = span.turns;
  const turns = turnsLeft(actor, gameState) - passed;
  const changes = [turnDown.on(actor, { turns: passed })];
  return turns <= 0
    ? {
        lines: [{ text: t("lighthack.wounds.tooLate"), tone: "bad" }],
        changes: [...changes, succumb.on(actor, { turns: gameState.settings(settings).turnsToDie })],
      }
    : {
        lines: [{ text: t("lighthack.wounds.timeLeft", { turns }), tone: "bad" }],
        changes,
        buttons: [tendButton(actor)],
      };
}

function rest(context: ActorContext): Entry | null {
  const healing = safeSleep(context);
  if (!healing || restTaken(context) === "inn") return healing;
  return isDown(context.actor, context.gameState) ? null : { lines: [{ text: t("lighthack.wounds.unsafe") }] };
}

export const upkeep: RuleModule["upkeep"] = {
  fightStart: noteStart,
  roundStart: noteLateStart,
  turnStart: noteLateStart,
  fightEnd: offerCare,
  rest,
};
