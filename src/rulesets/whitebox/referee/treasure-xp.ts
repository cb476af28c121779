import type { Context } from "../../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import type { GameState } from "../../../engine/game-state";
import { icon } from "../../../engine/ids";
import { s } from "../../../engine/schema";
import { refuse, t } from "../../../engine/text";
import { needStash, stashOf } from "../../../features/inventory/stash";
import { livingMembers, thosePresent } from "../../../features/party/data";
import { awardXp, withXpPowers } from "../../../mechanics/progression/award";
import { hauled } from "./changes";
import { followerData, refereeSettings } from "./data";
import { shareOf } from "./share-size";

function xpForGold(gameState: GameState, gold: number): Entry {
  const members = thosePresent(gameState);
  const all = members.reduce((total, member) => total + shareOf(member, gameState), 0);
  const earned = (member: Creature): number => all && Math.floor((gold * shareOf(member, gameState)) / all);
  return joinEntries(
    members.map((member) => awardXp(gameState, member, [{ origin: "treasure", amount: earned(member) }])),
  );
}

/** Gold earns experience at once, or is counted until it is brought home. */
export async function treasureFound(context: Context, gold: number): Promise<Entry> {
  const { gameState } = context;
  const { xpForGold: earns, goldCounts } = gameState.settings(refereeSettings);
  if (!earns || livingMembers(gameState).length === 0) return {};
  if (goldCounts === "home") return { changes: [hauled.on(await needStash(context), { gold })] };
  return withXpPowers(context, xpForGold(gameState, gold));
}

export function haulOf(gameState: GameState): number {
  const stash = stashOf(gameState);
  return stash ? followerData.of(stash).haul : 0;
}

/** The GM says how much of what was found has reached home. The rest was lost on the way, and earns nothing. */
export async function bringHome(context: Context, given: number | null): Promise<ChatCard> {
  const { gameState } = context;
  const [stash, found] = [stashOf(gameState), haulOf(gameState)];
  if (!stash || found === 0) refuse("referee.haul.none");
  const title = t("referee.haul.bring");
  const fields = { gold: s.int(found, { min: 0, max: found, label: t("referee.haul.arrived") }) };
  const gold = Math.min(found, given ?? (await context.ask({ title, fields })).gold);
  const entry = joinEntries([{ changes: [hauled.on(stash, { gold: -found })] }, xpForGold(gameState, gold)]);
  return withXpPowers(context, { title, img: icon("two-coins"), only: "all" as const, ...entry });
}
