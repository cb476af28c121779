import { defineChange } from "../../engine/change";
import type { Creature } from "../../engine/creature";
import { s } from "../../engine/schema";
import { t, type Text } from "../../engine/text";
import { DAYS_A_WEEK } from "../../mechanics/time/span";
import { partyData, TERMS, termsOf, type Terms } from "./data";

const { unpaid: _, ...AGREED } = TERMS;

/** "Hireling, 5 gp a week" */
export function termsText({ role, wage, share }: Pick<Terms, "role" | "wage" | "share">): Text {
  return [
    t(`party.choice.role.${role}`),
    ...(wage > 0 ? [t("party.weekly", { wage })] : []),
    ...(share === "usual" ? [] : [t(`party.choice.share.${share}`)]),
  ];
}

export const setTerms = defineChange({
  type: "party.terms",
  shape: { ...AGREED, name: s.text(), unpaid: s.optionalInt({ min: 0 }) },
  describe: (terms) => t("party.agrees", { name: terms.name, terms: termsText(terms) }),
  apply(draft, { uuid, role, wage, share, unpaid }) {
    const state = partyData.of(draft);
    const agreed = { uuid, role, wage, share, unpaid: unpaid ?? termsOf(draft, uuid).unpaid };
    state.terms = [...state.terms.filter((each) => each.uuid !== uuid), agreed];
  },
});

/** Days of service, less those that are paid for on the same card. */
export const served = defineChange({
  type: "party.served",
  shape: { uuid: s.text(), days: s.int() },
  apply(draft, { uuid, days }) {
    const terms = partyData.of(draft).terms.find((each) => each.uuid === uuid);
    if (terms) terms.unpaid = Math.max(0, terms.unpaid + days);
  },
});

export function weeksOwed(liege: Creature, uuid: string): number {
  return Math.floor(termsOf(liege, uuid).unpaid / DAYS_A_WEEK);
}
