import type { ActorContext } from "../../engine/action";
import { joinEntries, type Button, type ChatCard } from "../../engine/chat-card";
import { goodOrBad } from "../../engine/dice/checks";
import { s } from "../../engine/schema";
import { t } from "../../engine/text";
import { forWhom } from "../../features/party/data";
import { dealDamage } from "../../mechanics/attack/harm";
import { onSave } from "../../mechanics/save/save";
import { focusSettings } from "./data";
import { stuntChance } from "./rules";
import { payFocus } from "./spend";

const RULE = "house-rules/focus/stunts";

export async function stunt(
  context: ActorContext,
  args: { what: string; chance: number | null; henchman: string },
): Promise<ChatCard> {
  const { actor, dice, gameState } = context;
  const user = forWhom(actor, args.henchman, gameState);
  const cost = payFocus(context);
  const usual = { what: args.what, chance: args.chance ?? stuntChance(user, gameState) };
  const fields = {
    what: s.text(usual.what, { label: t("focus.stunt.what") }),
    chance: s.int(usual.chance, { min: 1, max: 6, label: t("focus.stunt.chance") }),
  };
  const { what, chance } = context.wantsOptions ? await context.ask({ title: t("focus.stunt.name"), fields }) : usual;
  const made = (await dice.roll("1d6", { label: t("focus.stunt.odds", { chance }), by: user.uuid })).total <= chance;
  const formula = gameState.settings(focusSettings).stuntDamage;
  const mishap: Button = {
    label: t("focus.stunt.take", { formula }),
    action: "focus.stuntMishap",
    actor: user.uuid,
    once: "mishap",
  };
  const failure = { lines: [{ text: t("focus.stunt.mild") }], buttons: formula.trim() ? [mishap] : [] };
  return {
    title: t("focus.stunt.name"),
    subtitle: what || (user === actor ? t("focus.name") : t("party.onBehalf", { name: user.name })),
    verdict: goodOrBad(made, t("focus.stunt.made"), t("focus.stunt.failed")),
    rule: RULE,
    ...joinEntries([made ? null : failure, cost]),
  };
}

/** The worst that a failed stunt does: a little damage, or none on a save. */
export async function stuntMishap(context: ActorContext): Promise<ChatCard> {
  const { actor, dice, gameState } = context;
  const card = { title: t("focus.stunt.mishap"), rule: RULE };
  const formula = gameState.settings(focusSettings).stuntDamage;
  const unhurt = { verdict: { text: t("focus.stunt.unhurt"), tone: "good" } } as const;
  if (!formula.trim()) return { ...card, ...unhurt };
  const { verdict, ...entry } = await onSave(context, actor, {}, async (saved) => {
    if (saved) return unhurt;
    const amount = Math.max(0, (await dice.roll(formula, { label: t("attack.damage") })).total);
    return {
      verdict: { text: t("focus.stunt.hurt"), tone: "bad" },
      ...(await dealDamage(context, { attacker: null, victim: actor, amount, tags: [], byFoe: false })),
    };
  });
  return { ...card, verdict, ...joinEntries([entry]) };
}
