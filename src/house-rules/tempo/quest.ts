import type { ActorContext, Context } from "../../engine/action";
import { joinEntries, type Entry } from "../../engine/chat-card";
import { judgedBy } from "../../engine/dice";
import type { GameState } from "../../engine/game-state";
import type { PartyMoment } from "../../engine/rule-module";
import { t, type Text } from "../../engine/text";
import { liegeOf, restTaken, type Rest } from "../../features/party/data";
import { partyMoment } from "../../features/party/moments";
import { tempoData, tempoSettings, tempoWorld } from "./data";
import { milestoneRoll } from "./milestone-roll";
import { endBoosts, hasPool, holdTempo, purseOf, startingPool } from "./points";
import { gainsAtMilestone, questTempo, tempoOf } from "./score";

function boostsEnd({ actor }: ActorContext): Entry | null {
  const boosts = tempoData.of(actor).boosts.map((stat) => t(`tempo.boost.${stat}`));
  return boosts.length > 0
    ? { lines: [{ text: t("tempo.boostsEnd", { boosts }) }], changes: [endBoosts.on(actor)] }
    : null;
}

export async function questStart(context: ActorContext): Promise<Entry | null> {
  const { actor, gameState } = context;
  if (!hasPool(actor, gameState)) return boostsEnd(context);
  const pool = startingPool(actor, gameState);
  const tempo = tempoOf(actor, gameState).total;
  const line = {
    text: t("tempo.startsWith", { tempo, count: pool.total }),
    ...(pool.parts.length > 1 && { sum: pool }),
  };
  const own = { lines: [line], changes: [holdTempo.on(actor, { held: tempo })] };
  return joinEntries([own, await purseOf(actor, gameState).refill(context, pool.total)]);
}

export async function milestone(context: ActorContext): Promise<Entry | null> {
  const { actor, dice, gameState } = context;
  if (!hasPool(actor, gameState)) return boostsEnd(context);
  const tempo = questTempo(actor, gameState);
  const label = t("tempo.is", { tempo });
  const { total } = await dice.roll("1d6", { label, final: true, kind: judgedBy(milestoneRoll, { tempo }) });
  const gained = gainsAtMilestone(total, tempo) ? await purseOf(actor, gameState).gain(context) : null;
  return joinEntries([gained, boostsEnd(context)]);
}

export function questEnd({ actor }: ActorContext): Entry | null {
  const { held, boosts } = tempoData.of(actor);
  return held === null && boosts.length === 0 ? null : { changes: [holdTempo.on(actor, { held: null })] };
}

/** A lone monster meets no milestone, so its +1 ends with the fight. */
export function fightEnd(context: ActorContext): Entry | null {
  const { actor, gameState } = context;
  return actor.type === "monster" && !liegeOf(actor, gameState) ? boostsEnd(context) : null;
}

function restIsMilestone(rest: Rest, gameState: GameState): boolean {
  const { milestones } = gameState.settings(tempoSettings);
  return milestones === "traditional" || (milestones === "hybrid" && rest !== "night");
}

/** Passes a milestone, and names it: "5 of about 8". */
export async function passMilestone(context: Context): Promise<{ count: Text; entry: Entry }> {
  const { host, gameState } = context;
  const reached = gameState.world(tempoWorld).reached + 1;
  const entry = await partyMoment(context, "milestone");
  await host.setWorld(tempoWorld, { reached });
  return { count: t("tempo.count", { reached, expected: gameState.settings(tempoSettings).expected }), entry };
}

export async function afterParty(context: Context, moment: PartyMoment): Promise<Entry | null> {
  const { host, gameState } = context;
  if (moment === "questStart") await host.setWorld(tempoWorld, { reached: 0 });
  if (moment === "questEnd")
    return { lines: [{ text: t("tempo.passed", gameState.world(tempoWorld)), heading: true }] };
  if (moment !== "rest" || !restIsMilestone(restTaken(context), gameState)) return null;
  const { count, entry } = await passMilestone(context);
  return joinEntries([{ lines: [{ text: t("tempo.restCounts", { count }), heading: true }] }, entry]);
}
