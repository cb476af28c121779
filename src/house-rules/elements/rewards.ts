import type { ActorContext } from "../../engine/action";
import type { Button, ChatCard, Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { HIGHEST_SCORE, scoreName } from "../../mechanics/progression/scores";
import { giveHeadStart } from "../tempo/points";
import { addRewards } from "./changes";
import { mustLive, questLog, type Reward } from "./data";
import { ACTION_HERO, lootOf, raisable, rewardsFor } from "./reward-choices";

const RULE = "house-rules/elements/side-quests";

/** One set of buttons serves any number of rewards. The count on the sheet stops a second click. */
export function rewardButtons(creature: Creature, gameState: GameState, earned: number): Button[] {
  if (earned === 0) return [];
  const once = earned === 1 ? { once: `${creature.uuid}.reward` } : { repeatable: true };
  return rewardsFor(creature, gameState).map(({ reward, label, hint }) => ({
    label: t("elements.rewardFor", { name: creature.name, reward: label }),
    hint,
    action: "elements.claimReward",
    args: { reward },
    actor: creature.uuid,
    ...once,
  }));
}

async function longHaul(context: ActorContext, given: string): Promise<Entry> {
  const { actor, gameState } = context;
  const scores = raisable(actor, gameState);
  const options = scores.map(([value, score]) => ({
    value,
    label: t("elements.raise", { ability: scoreName(value), score, raised: score + 1 }),
  }));
  const fields = { score: s.pick(options, undefined, { label: t("elements.ability") }) };
  const score = given || (await context.ask({ title: t("elements.reward.longHaul"), fields })).score;
  if (!scores.some(([name]) => name === score)) {
    refuse("elements.refusal.score", { highest: HIGHEST_SCORE, scores: scores.map(([name]) => name) });
  }
  return { changes: gameState.ruleset.raiseScore ? [gameState.ruleset.raiseScore(actor, score)] : [] };
}

async function entryOf(context: ActorContext, reward: Reward, score: string): Promise<Entry> {
  const { actor, gameState } = context;
  if (reward === "longHaul") return longHaul(context, score);
  if (reward === "actionHero") return { changes: [giveHeadStart.on(actor, { points: ACTION_HERO })] };
  if (reward === "magicItem") return { lines: [{ text: t("elements.rewardHint.magicItem") }] };
  const gold = lootOf(actor, gameState);
  return gameState.ruleset.gold
    ? { changes: [gameState.ruleset.gold(actor, gold)] }
    : { lines: [{ text: t("elements.noteGold", { gold }) }] };
}

export async function claimReward(context: ActorContext, args: { reward: Reward; score: string }): Promise<ChatCard> {
  const { actor, gameState } = context;
  mustLive(actor, gameState);
  if (questLog.of(actor).rewards < 1) refuse("elements.refusal.noReward", { name: actor.name });
  const { label } =
    rewardsFor(actor, gameState).find(({ reward }) => reward === args.reward) ?? refuse("elements.refusal.notHere");
  const { lines, changes = [] } = await entryOf(context, args.reward, args.score);
  return {
    title: t("elements.rewardTitle"),
    img: icon("laurels"),
    verdict: { text: label, tone: "good" },
    rule: RULE,
    lines,
    changes: [addRewards.on(actor, { count: -1 }), ...changes],
  };
}

export function grantReward({ actor, gameState }: ActorContext): ChatCard {
  mustLive(actor, gameState);
  return {
    title: t("elements.rewardTitle"),
    rule: RULE,
    lines: [{ text: t("elements.earned", { earned: 1 }), tone: "good" }],
    changes: [addRewards.on(actor)],
    buttons: rewardButtons(actor, gameState, 1),
  };
}
