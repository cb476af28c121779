import type { Context } from "../../engine/action";
import { joinEntries, type Entry } from "../../engine/chat-card";
import type { PartyMoment } from "../../engine/rule-module";
import { wholeModules } from "../../engine/scripts";
import { upkeepOfAll, withFinalDice } from "../../engine/upkeep";
import { presentMembers, thosePresent } from "./data";

/** What each rule does once for the party as a whole, after every member's upkeep. */
export async function afterParty(context: Context, moment: PartyMoment): Promise<Required<Entry>> {
  const entries: (Entry | null | undefined)[] = [];
  for (const module of await wholeModules(context.gameState)) entries.push(await module.afterParty?.(context, moment));
  return joinEntries(entries);
}

/** One of the party's moments that takes no time: for every member present, and then for the party as a whole. */
export async function partyMoment(given: Context, moment: Exclude<PartyMoment, "rest">): Promise<Required<Entry>> {
  const context = withFinalDice(given);
  const { gameState } = context;
  // The dead are given nothing, but their quest is still cleared away.
  const members = moment === "questEnd" ? presentMembers(gameState) : thosePresent(gameState);
  return joinEntries([await upkeepOfAll(context, moment, members), await afterParty(context, moment)]);
}
