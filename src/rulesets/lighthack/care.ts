import type { ActorContext, Context } from "../../rules/action";
import type { Button, Card } from "../../rules/card";
import { heal, vitality } from "../../rules/combat/hit-points";
import type { Creature } from "../../rules/creature";
import { icon } from "../../rules/ids";
import { presentMembers } from "../../rules/modules/party/data";
import { isFighting } from "../../rules/table";
import { namedOrTargeted } from "../../rules/targets";
import { refuse, t } from "../../rules/text";
import { actorData } from "./model";
import { bindable, bindButton, bound, isDown, needStanding, safeSleep, tendButton, tended } from "./wounds";

const RULE = "lighthack-rules/fighting/healing-and-death";

/** Care takes a turn, but several people may give it in the same one, so the GM moves the clock. */
const TURN_PASSES: Button = {
  label: t("lighthack.wounds.turnPasses"),
  action: "clock.dungeonTurn",
  only: "gm",
  once: "turn",
};

export async function bindWounds({ actor, dice, table }: ActorContext): Promise<Card> {
  const { name } = actor;
  if (isDown(actor, table)) refuse("lighthack.wounds.tendFirst", { name });
  const most = bindable(actor);
  if (most === 0) refuse("lighthack.wounds.nothingToBind", { name });
  const title = t("lighthack.wounds.bind");
  const { total } = await dice.roll("1d6", { label: title });
  return {
    title,
    img: icon("bandage-roll"),
    lines: total > most ? [{ text: t("lighthack.wounds.capped", { hp: actor.system.hp.value + most }) }] : [],
    changes: [bound.on(actor), heal.on(actor, { amount: Math.min(total, most) })],
    buttons: [TURN_PASSES],
    rule: RULE,
  };
}

/** The ally named, or else one of the user's who is standing. The GM needs none: anyone might have come by. */
function carerOf({ table }: Context, patient: Creature, by: string): Creature | undefined {
  const named = by ? (table.creature(by) ?? refuse("refusal.gone")) : undefined;
  if (named) needStanding(named, table);
  if (named ?? table.isGM) return named;
  const able = presentMembers(table).filter((each) => vitality(each, table) === "up");
  return able.find((each) => table.owns(each)) ?? refuse("lighthack.wounds.needsAlly", { name: patient.name });
}

export function tend(context: Context, { who, by, anyway }: { who: string; by: string; anyway: boolean }): Card {
  const { table, targets, wantsOptions } = context;
  const patient = namedOrTargeted({ table, targets }, who);
  const { name } = patient;
  if (!isDown(patient, table)) refuse("lighthack.wounds.notDown", { name });
  if (isFighting(patient, table) && !anyway && !wantsOptions) refuse("lighthack.wounds.noTime");
  const carer = carerOf(context, patient, by);
  return {
    title: tendButton(patient).label,
    subtitle: carer && t("lighthack.wounds.by", { name: carer.name }),
    img: icon("bandage-roll"),
    changes: [tended.on(patient)],
    buttons: [...(actorData.of(patient).bindUpTo > 1 ? [bindButton(patient)] : []), TURN_PASSES],
    rule: RULE,
  };
}

export function sleep(context: ActorContext): Card {
  const entry = safeSleep(context) ?? refuse("lighthack.wounds.nothingToHeal", { name: context.actor.name });
  return { title: t("lighthack.wounds.sleep"), img: icon("bed"), rule: RULE, ...entry };
}
