import type { Context } from "../action";
import { joinEntries, type Entry } from "../card";
import type { PartyMoment } from "../module";
import { upkeepOfAll } from "../upkeep";
import { refuse } from "../text";
import { isPresent, roster } from "./data";

/** One of the party's moments for every member present, and then for the party as a whole. */
export async function partyMoment(given: Context, moment: PartyMoment): Promise<Required<Entry>> {
  // Running the card again for one member's die would repeat everybody's day, so no point buys these again.
  const dice: Context["dice"] = {
    roll: (formula, options) => given.dice.roll(formula, { ...options, final: true }),
    pick: (among) => given.dice.pick(among),
  };
  const context = { ...given, dice };
  const members = roster(context.table).filter(isPresent);
  if (members.length === 0) refuse("party.refusal.nobody");
  const entries: (Entry | null | undefined)[] = [await upkeepOfAll(context, moment, members)];
  for (const module of context.table.modules) entries.push(await module.afterParty?.(context, moment));
  return joinEntries(entries);
}
