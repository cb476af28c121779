import { defineChange } from "../../engine/change";
import { s } from "../../engine/schema";
import { t } from "../../engine/text";
import { partyData } from "./data";

export const setHenchman = defineChange({
  type: "party.henchman",
  shape: { uuid: s.text(), name: s.text(), serves: s.bool(true) },
  describe: ({ name, serves }) => (serves ? t("party.takesOn", { name }) : t("party.dismisses", { name })),
  apply(draft, { uuid, serves }) {
    const state = partyData.of(draft);
    state.henchmen = [...state.henchmen.filter((each) => each !== uuid), ...(serves ? [uuid] : [])];
    if (!serves) state.terms = state.terms.filter((each) => each.uuid !== uuid);
  },
});

/** A player who owns a henchman only through its liege, and the ownership level that they had before. */
export interface Loan {
  user: string;
  before: number;
}

interface Ownership {
  /** The ids of the players who own the creature's liege. */
  masters: readonly string[];
  /** Every player's present level. */
  levels: Record<string, number>;
  lent: readonly Loan[];
  /** The level that means "owner". */
  owner: number;
}

/** The ownership levels to set so that a creature follows its liege's players, or null if it does already. */
export function ownersToChange({
  masters,
  levels,
  lent,
  owner,
}: Ownership): { levels: Record<string, number>; lent: Loan[] } | null {
  const kept = lent.filter(({ user }) => masters.includes(user));
  // A level that the GM has changed since is left as the GM set it.
  const returned = lent.filter(({ user }) => !masters.includes(user) && levels[user] === owner);
  const given = masters
    .filter((user) => levels[user] !== owner && !lent.some((loan) => loan.user === user))
    .map((user) => ({ user, before: levels[user] ?? 0 }));
  if (given.length === 0 && kept.length === lent.length) return null;
  return {
    levels: Object.fromEntries([
      ...returned.map(({ user, before }) => [user, before] as const),
      ...given.map(({ user }) => [user, owner] as const),
    ]),
    lent: [...kept, ...given],
  };
}
