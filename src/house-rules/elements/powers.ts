import type { ActorContext } from "../../rules/action";
import { joinEntries, type Card } from "../../rules/card";
import type { Creature } from "../../rules/creature";
import { uses, type Table } from "../../rules/table";
import { Refusal, refuse, t, type Phrase } from "../../rules/text";
import { focusData } from "../focus/data";
import { payFocus } from "../focus/spend";
import { hasPool, purseOf } from "../tempo/points";
import { elementData, elementOf, type Power } from "./data";
import { EFFECTS, type Details } from "./effects";

/** An Element's powers, less those whose price does not exist in this game. Each keeps its number on the item. */
export function powersOf(creature: Creature, table: Table): (Power & { key: string })[] {
  const element = elementOf(creature, table);
  return (element ? elementData.of(element).powers : [])
    .map((power, index) => ({ ...power, key: String(index + 1) }))
    .filter(({ cost }) => uses(table, cost === "focus" ? "focus" : "tempo"));
}

export function isUnwritten({ effect, text }: Power): boolean {
  return effect === "words" && !text.trim();
}

/** Why a power cannot be used now, if it cannot. */
export function barred(power: Power, creature: Creature, table: Table): Phrase | null {
  const { name } = creature;
  if (isUnwritten(power)) return t("elements.unwritten");
  if (power.cost === "focus") return focusData.of(creature).focused ? null : t("focus.refusal.unfocused", { name });
  const canPay = hasPool(creature, table) && purseOf(creature, table).count(creature) > 0;
  return canPay ? null : t("elements.refusal.cannotPay", { name });
}

export async function usePower(context: ActorContext, args: Details & { power: string }): Promise<Card> {
  const { actor, table } = context;
  const element = elementOf(actor, table) ?? refuse("elements.refusal.noElement", { name: actor.name });
  const powers = powersOf(actor, table);
  const wanted = args.power.toLowerCase();
  const power =
    powers.find(({ key, name }) => wanted === key || wanted === name.toLowerCase()) ??
    refuse("focus.refusal.unknown", { power: args.power, powers: powers.map(({ name }) => name) });
  const reason = barred(power, actor, table);
  if (reason) throw new Refusal(reason);
  const finish = await EFFECTS[power.effect](context, { ...args, power, element });
  const cost = power.cost === "focus" ? payFocus(context) : { changes: await purseOf(actor, table).spend(context) };
  const outcome = await finish();
  const time = power.takes === "moment" ? [] : [{ text: t(`elements.takes.${power.takes}`) }];
  const { lines, buttons } = joinEntries([outcome, { lines: time }, cost]);
  return {
    title: power.name,
    subtitle: element.name,
    img: element.img,
    rule: "house-rules/elements/powers",
    ...outcome,
    lines,
    buttons,
    changes: joinEntries([cost, outcome]).changes,
  };
}
