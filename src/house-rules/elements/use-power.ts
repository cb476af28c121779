import type { ActorContext } from "../../engine/action";
import { joinEntries, type ChatCard } from "../../engine/chat-card";
import { Refusal, refuse, t } from "../../engine/text";
import { payFocus } from "../focus/spend";
import { purseOf } from "../tempo/points";
import { elementOf } from "./data";
import { EFFECTS, type Details } from "./effects";
import { barred, powersOf } from "./powers";

export async function usePower(context: ActorContext, args: Details & { power: string }): Promise<ChatCard> {
  const { actor, gameState } = context;
  const element = elementOf(actor, gameState) ?? refuse("elements.refusal.noElement", { name: actor.name });
  const powers = powersOf(actor, gameState);
  const wanted = args.power.toLowerCase();
  const power =
    powers.find(({ key, name }) => wanted === key || wanted === name.toLowerCase()) ??
    refuse("focus.refusal.unknown", { power: args.power, powers: powers.map(({ name }) => name) });
  const reason = barred(power, actor, gameState);
  if (reason) throw new Refusal(reason);
  const finish = await EFFECTS[power.effect](context, { ...args, power, element });
  const cost = power.cost === "focus" ? payFocus(context) : { changes: await purseOf(actor, gameState).spend(context) };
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
