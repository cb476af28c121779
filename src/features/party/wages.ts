import type { ActorContext } from "../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../engine/chat-card";
import { s, type Field } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { DAYS_A_WEEK, type TimeContext } from "../../mechanics/time/span";
import { affordable } from "./costs";
import { henchmenOf, ROLES, SHARES, termsOf, type Terms } from "./data";
import { served, setTerms } from "./terms";

/** A liege pays each follower as each week of service ends, and any arrears as soon as the purse allows. */
export function payWages({ actor, gameState, span, withParty, earlier }: TimeContext): Entry | null {
  if (!withParty || span.days === 0 || !gameState.ruleset.gold) return null;
  const entries: Entry[] = [];
  for (const { uuid, name } of henchmenOf(actor, gameState).filter((each) => !isDead(each, gameState))) {
    const { wage, unpaid } = termsOf(actor, uuid);
    if (wage === 0) continue;
    const due = Math.floor((unpaid + span.days) / DAYS_A_WEEK);
    const { count, changes } = affordable(gameState, actor, [...earlier, ...joinEntries(entries).changes], wage, due);
    const loyalty = count < due && gameState.ruleset.followers?.loyalty;
    entries.push({
      changes: [...changes, served.on(actor, { uuid, days: span.days - count * DAYS_A_WEEK })],
      lines: [
        ...(count > 0 ? [{ text: t("party.paid", { name, weeks: count }) }] : []),
        ...(count < due ? [{ text: t("party.owed", { name, weeks: due - count }), tone: "bad" as const }] : []),
      ],
      buttons: loyalty
        ? [{ label: t("party.testLoyalty", { name }), action: loyalty, args: { who: uuid }, only: "gm", once: uuid }]
        : [],
    });
  }
  return joinEntries(entries);
}

export function roleField(role: Terms["role"]): Field<Terms["role"]> {
  const options = ROLES.map((value) => ({ value, label: t(`party.choice.role.${value}`) }));
  return s.pick(options, role, { label: t("party.field.role"), hint: t("party.hint.role") });
}

export function shareField(share: Terms["share"]): Field<Terms["share"]> {
  const options = SHARES.map((value) => ({ value, label: t(`party.choice.share.${value}`) }));
  return s.pick(options, share, { label: t("party.field.share") });
}

export async function changeTerms({ actor, gameState, ask }: ActorContext, uuid: string): Promise<ChatCard> {
  const follower = henchmenOf(actor, gameState).find((each) => each.uuid === uuid);
  const { name } = follower ?? refuse("party.refusal.notHenchman", { name: actor.name });
  const { role, wage, share } = termsOf(actor, uuid);
  const fields = {
    role: roleField(role),
    wage: s.number(wage, { min: 0, max: 99_999, label: t("party.field.wage") }),
    share: shareField(share),
  };
  const agreed = await ask({ title: name, fields });
  return { title: t("party.field.terms"), changes: [setTerms.on(actor, { ...agreed, uuid, name })] };
}
