import type { ActorContext } from "../../rules/action";
import type { Entry } from "../../rules/card";
import type { Module } from "../../rules/module";
import { restTaken } from "../../rules/modules/party/data";
import { t } from "../../rules/text";
import { actorData } from "./model";
import { bindButton, fightMemory, isDown, safeSleep, slay, tendButton, turnDown, turnsLeft } from "./wounds";

function noteStart({ actor }: ActorContext): Entry | null {
  return actor.type === "character" ? { changes: [fightMemory.on(actor, { begins: true })] } : null;
}

/** For someone who joins a fight that has already begun. */
function noteLateStart(context: ActorContext): Entry | null {
  return actorData.of(context.actor).hpAtStart === null ? noteStart(context) : null;
}

function offerCare({ actor, table }: ActorContext): Entry | null {
  if (actor.type !== "character") return null;
  const { value } = actor.system.hp;
  const hurt = value > 0 && value < (actorData.of(actor).hpAtStart ?? 0);
  return {
    changes: [fightMemory.on(actor, { begins: false })],
    buttons: [...(isDown(actor, table) ? [tendButton(actor)] : []), ...(hurt ? [bindButton(actor)] : [])],
  };
}

function timePasses({ actor, table }: ActorContext): Entry | null {
  if (!isDown(actor, table)) return null;
  const turns = turnsLeft(actor, table) - 1;
  const changes = [turnDown.on(actor)];
  return turns === 0
    ? { lines: [{ text: t("lighthack.wounds.tooLate"), tone: "bad" }], changes: [...changes, slay.on(actor)] }
    : {
        lines: [{ text: t("lighthack.wounds.timeLeft", { turns }), tone: "bad" }],
        changes,
        buttons: [tendButton(actor)],
      };
}

function rest(context: ActorContext): Entry | null {
  const { actor, table } = context;
  const healing = safeSleep(context);
  if (!healing || restTaken(context) === "inn") return healing;
  return { lines: [{ text: t("lighthack.wounds.unsafe") }], buttons: isDown(actor, table) ? [tendButton(actor)] : [] };
}

export const upkeep: Module["upkeep"] = {
  fightStart: noteStart,
  roundStart: noteLateStart,
  turnStart: noteLateStart,
  fightEnd: offerCare,
  dungeonTurn: timePasses,
  rest,
};
