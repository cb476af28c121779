import { totalText } from "../../../engine/parts";
import type { Context } from "../../../engine/action";
import { joinEntries, type Button, type ChatCard, type Entry } from "../../../engine/chat-card";
import type { Verdict } from "../../../engine/dice";
import type { GameState } from "../../../engine/game-state";
import { totalOf } from "../../../engine/parts";
import { t } from "../../../engine/text";
import { isNews } from "../../../mechanics/attack/round";
import type { PlainStake } from "./war";
import { isWon, offer, standings, type Stake, type War } from "./war";

export const SUCCESS = { won: t("kim.war.success"), lost: t("kim.war.failure") };

export function verdictOf(war: War): Verdict {
  const total = totalText(totalOf(war.roller.parts), war.roller.unknown);
  if (!war.against) return { text: typeof total === "number" ? String(total) : total, tone: "plain" };
  return isWon(war) ? { text: war.stake.won, tone: "good" } : { text: war.stake.lost, tone: "bad" };
}

export function warCard(war: War, verdict: Verdict, ...entries: (Entry | null)[]): ChatCard {
  return {
    ...war.heading,
    verdict,
    ...joinEntries([{ lines: [...war.notes, ...standings(war)].filter(isNews) }, ...entries]),
  };
}

/** What one kind of stake does with its war. */
export interface StakeRules<S extends Stake> {
  /** Carries out the result. `passed` is true when the loser has just let it stand. */
  settle(context: Context, war: War<S>, passed: boolean): ChatCard | Promise<ChatCard>;
  /** Its own buttons while the war waits. */
  buttons?(gameState: GameState, war: War<S>): Button[];
}

export const PLAIN: StakeRules<PlainStake> = {
  settle(_, war) {
    const { stake } = war;
    const [changes, lines] = isWon(war) ? [stake.ifWon, stake.wonLines] : [stake.ifLost, stake.lostLines];
    const buttons = isWon(war) ? stake.wonButtons : stake.lostButtons;
    return warCard(war, verdictOf(war), { changes, lines, buttons }, { buttons: stake.buttons });
  },
  buttons: (_, { against, stake }) => (against ? [] : (stake.buttons ?? [])),
};

/** Offers the loser a spend if one could matter, and otherwise settles at once. */
export async function advance<S extends Stake>(context: Context, rules: StakeRules<S>, war: War<S>): Promise<ChatCard> {
  const choices = offer(context.gameState, war);
  if (!choices) return rules.settle(context, war, false);
  const buttons = rules.buttons?.(context.gameState, war);
  const { text } = verdictOf(war);
  const card = war.against
    ? warCard(war, { text: t("kim.war.soFar", { verdict: text }), tone: "mixed" }, choices, { buttons })
    : warCard(war, verdictOf(war), { buttons }, choices);
  return { ...card, state: { war } };
}
