import type { ActorContext, Context } from "../../engine/action";
import type { Button, ChatCard } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { isFighting, type GameState } from "../../engine/game-state";
import { icon } from "../../engine/ids";
import { namedOrTargeted } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { clockState } from "../../features/clock/data";
import { presentMembers } from "../../features/party/data";
import { incapacity } from "../../mechanics/hit-points/fallen";
import { isDown } from "./death";
import { actorData } from "./model";
import { bindable, bindButton, bound, safeSleep, tendButton, tended } from "./wounds";

const RULE = "lighthack-rules/fighting/healing-and-death";

/** Care takes a turn, but several people may give it in the same one, so the GM moves the clock. */
function turnPasses(gameState: GameState): Button {
  const args = { turn: gameState.world(clockState).turn };
  return { label: t("lighthack.wounds.turnPasses"), action: "lighthack.careTakesTurn", args, only: "gm", once: "turn" };
}

export async function bindWounds({ actor, dice, gameState }: ActorContext): Promise<ChatCard> {
  const { name } = actor;
  if (isDown(actor, gameState)) refuse("lighthack.wounds.tendFirst", { name });
  const most = bindable(actor);
  if (most === 0) refuse("lighthack.wounds.nothingToBind", { name });
  const title = t("lighthack.wounds.bind");
  const { total } = await dice.roll("1d6", { label: title });
  return {
    title,
    img: icon("bandage-roll"),
    lines: total > most ? [{ text: t("lighthack.wounds.capped", { hp: actor.system.hp.value + most }) }] : [],
    changes: [bound.on(actor, { amount: Math.min(total, most) })],
    buttons: [turnPasses(gameState)],
    rule: RULE,
  };
}

/** The ally named, or else one of the user's who is standing. The GM needs none: anyone might have come by. */
function carerOf({ gameState }: Context, patient: Creature, by: string): Creature | undefined {
  const named = by ? (gameState.creature(by) ?? refuse("refusal.gone")) : undefined;
  if (named && incapacity(named, gameState)) refuse("lighthack.wounds.needsAlly", { name: patient.name });
  if (named ?? gameState.isGM) return named;
  const able = presentMembers(gameState).filter((each) => !incapacity(each, gameState));
  return able.find((each) => gameState.owns(each)) ?? refuse("lighthack.wounds.needsAlly", { name: patient.name });
}

export function tend(context: Context, { who, by, anyway }: { who: string; by: string; anyway: boolean }): ChatCard {
  const { gameState, targets, wantsOptions } = context;
  const patient = namedOrTargeted({ gameState, targets }, who);
  const { name } = patient;
  if (!isDown(patient, gameState)) refuse("lighthack.wounds.notDown", { name });
  if (isFighting(patient, gameState) && !anyway && !wantsOptions) refuse("lighthack.wounds.noTime");
  const carer = carerOf(context, patient, by);
  return {
    title: tendButton(patient).label,
    subtitle: carer && t("lighthack.wounds.by", { name: carer.name }),
    img: icon("bandage-roll"),
    changes: [tended.on(patient)],
    buttons: [...(actorData.of(patient).bindUpTo > 1 ? [bindButton(patient)] : []), turnPasses(gameState)],
    rule: RULE,
  };
}

export function sleep(context: ActorContext): ChatCard {
  const entry = safeSleep(context) ?? refuse("lighthack.wounds.nothingToHeal", { name: context.actor.name });
  return { title: t("lighthack.wounds.sleep"), img: icon("bed"), rule: RULE, ...entry };
}
