import type { Context } from "../../engine/action";
import { isEmpty, joinEntries, type Button, type Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { hasDice } from "../../engine/dice/expression";
import type { Situation } from "../../engine/rule-module";
import { s, type Values } from "../../engine/schema";
import { ownersOf } from "../../engine/targets";
import { Refusal, t } from "../../engine/text";
import { holds } from "../facts/predicate";
import { CardDraft } from "./card-draft";
import { isUnderWay, within } from "./chain";
import type { RuleEvent } from "./events";
import { keyOfPower, nameOfPower, type Held } from "./held";
import { hasUsesLeft, invoke, judgement, landOnAll, pay, withAmount } from "./run";
import { aimedAt } from "./targets";

/** What a button keeps of the event that offered a power. */
export const EVENT_ARGS = {
  other: s.text(),
  weapon: s.text(),
  tags: s.list(s.text()),
  values: s.json<Record<string, number>>(),
  chosen: s.text(),
};

export function isMet(
  { gameState }: Pick<Context, "gameState">,
  { power, source }: Held,
  self: Creature,
  situation: Situation,
): boolean {
  const scope = { gameState, self, situation, item: source.item };
  return source.applies?.(scope) !== false && holds(power.when, scope);
}

/** Whether a power's chance comes up. A monster's roll is its GM's secret. */
export async function comesUp({ dice }: Context, held: Held, holder: Creature): Promise<boolean> {
  const { chance } = held.power;
  if (chance === 0 || chance === 100) return chance === 100;
  const label = t("powers.chance", { name: nameOfPower(held), chance });
  return (await dice.roll("1d100", { label, by: holder.uuid, only: ownersOf(holder), final: true })).total <= chance;
}

function eventArgs({ foe, weapon, tags = [], values = {}, chosen = "" }: Situation): Values<typeof EVENT_ARGS> {
  return { other: foe?.uuid ?? "", weapon: weapon?.id ?? "", tags: [...tags], values, chosen };
}

async function paid(...call: Parameters<typeof pay>): Promise<Entry | null> {
  try {
    return await pay(...call);
  } catch (error) {
    // A formula that cannot be read is a broken rule, where a price that cannot be met is not.
    if (error instanceof Refusal && !/^formula\.|\.noOutcome$/.test(error.reason.key)) return null;
    throw error;
  }
}

/** Costs that need no die and no answer are tried first, so that nothing is offered which cannot be paid for. */
async function offer(context: Context, held: Held, { holder, situation, trigger }: RuleEvent): Promise<Entry | null> {
  const { ask, costs } = held.power;
  const isKnown = !ask && !costs.some(({ amount, type }) => type === "damage" || hasDice(amount));
  const use = invoke(context, held, holder, { event: situation });
  if (isKnown && !(await paid(context, held, use, holder, situation.foe ?? holder))) return null;
  const [key, name] = [keyOfPower(held), nameOfPower(held)];
  if (trigger === "takesDamage" && context.incoming) {
    context.incoming.offers.push({ key, name });
    return null;
  }
  const button: Button = {
    label: t("powers.useNamed", { name }),
    action: "powers.takeOffer",
    actor: holder.uuid,
    args: { key, event: eventArgs(situation) },
  };
  return { buttons: [button] };
}

export async function setOff(given: Context, held: Held, event: RuleEvent): Promise<Entry | null> {
  const { power } = held;
  const { holder, situation } = event;
  const link = `${holder.uuid}.${keyOfPower(held)}`;
  // A power that answers damage with damage does not answer its own.
  if (isUnderWay(given, link) || !isMet(given, held, holder, situation) || !hasUsesLeft(given, held, holder))
    return null;
  const context = within(given, link);
  if (!(await comesUp(context, held, holder))) return null;
  const spends = power.costs.length > 0 || power.uses.trim() !== "";
  const needsOwner =
    power.optional || power.ask || power.targets === "targets" || (spends && !context.gameState.owns(holder));
  if (event.unsure || needsOwner) return offer(context, held, event);

  const draft = new CardDraft(context.gameState);
  const unrolled = invoke(context, held, holder, { event: situation });
  // With no other creature in the event, a power for the other creature is its holder's.
  const hasOther = "foe" in situation;
  const targets = aimedAt(context, power, holder, hasOther ? [] : [holder], situation.foe);
  const [first] = targets;
  const price = first && (await paid(context, held, unrolled, holder, first));
  if (!price) return null;
  draft.add(price);
  const use = await withAmount(context, unrolled, holder, first);
  const aimed = targets.map((target) => draft.now(target.uuid === holder.uuid ? holder : target));
  const before = context.incoming?.amount;
  draft.add(judgement(use, holder), await landOnAll(context, use, draft.now(holder), aimed));
  if (isEmpty(draft.entry) && before === context.incoming?.amount) return null;
  return joinEntries([{ lines: [{ text: t("powers.goesOff", { name: holder.name, power: use.name }) }] }, draft.entry]);
}
