import type { Context } from "../../action";
import { joinEntries, type Entry } from "../../card";
import type { PartyMoment } from "../../module";
import { upkeepOfAll, withFinalDice } from "../../upkeep";
import { thosePresent } from "./data";

/** One of the party's moments for every member present, and then for the party as a whole. */
export async function partyMoment(given: Context, moment: PartyMoment): Promise<Required<Entry>> {
  const context = withFinalDice(given);
  const members = thosePresent(context.table);
  const entries: (Entry | null | undefined)[] = [await upkeepOfAll(context, moment, members)];
  for (const module of context.table.modules) entries.push(await module.afterParty?.(context, moment));
  return joinEntries(entries);
}
