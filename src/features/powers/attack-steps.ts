import type { Context } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import { t } from "../../engine/text";
import type { Attack, Outcome } from "../../mechanics/attack/attack";
import { harmTags } from "../../mechanics/attack/harm";
import { lastingOn } from "../../mechanics/conditions/lasting";
import { CardDraft } from "../../mechanics/powers/card-draft";
import { fire } from "../../mechanics/powers/events";

/** The powers that an attack sets off. A blow whose damage a defence has stopped is no hit to them. */
export async function afterBlow(context: Context, outcome: Outcome): Promise<Entry> {
  const { attacker, target, weapon, ammunition, result, amount, natural, total = natural, ac } = outcome;
  const draft = new CardDraft(context.gameState);
  const values = { die: natural, total, margin: total - (ac ?? total), damage: amount };
  const situation = { weapon, ammunition, tags: harmTags(outcome, outcome.critical), values };
  const mine = async (trigger: string, more = {}): Promise<void> => {
    if (attacker)
      draft.add(await fire(context, draft.now(attacker), trigger, { ...situation, foe: draft.now(target), ...more }));
  };
  await mine("rolled", { tags: ["hit", ...situation.tags] });
  if (result === "miss") await mine("miss");
  if (result === "open") await mine("hit", { unsure: true });
  if (result === "hit" && target && (amount > 0 || !weapon.system.damage.trim())) {
    await mine("hit");
    draft.add(await fire(context, draft.now(target), "isHit", { ...situation, foe: draft.now(attacker) }));
  }
  return draft.entry;
}

/** Asks before the charmed attack whoever charmed them. */
export async function questionCharm(context: Context, attacks: readonly Attack[]): Promise<void> {
  const against = attacks.find(({ attacker, target }) =>
    lastingOn(attacker).some(({ condition, source }) => condition === "charmed" && source === target?.uuid),
  );
  if (!against) return;
  const intro = t("powers.charmedBy", { name: against.attacker.name, charmer: against.target?.name ?? "" });
  await context.ask({ title: t("fallen.title"), intro, fields: {}, confirm: t("fallen.confirm") });
}
