import type { ActorContext, Context } from "../../engine/action";
import { joinEntries, type ChatCard } from "../../engine/chat-card";
import { itemsOf } from "../../engine/creature";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { presentMembers } from "../../features/party/data";
import { isDead } from "../../mechanics/hit-points/fallen";
import { awardXp } from "../../mechanics/progression/award";
import { rollHitDice, withLevelPowers } from "../../mechanics/progression/levels";
import { XP_ORIGINS, type XpOrigin } from "../../mechanics/progression/xp";
import { levelGained, mastered } from "./changes";
import { constitutionBonus, hitPointsGained } from "./character";
import { kindOf, nextStep, rankName } from "./mastery";
import { actorData, classData, page, settings } from "./model";
import { ownedItem } from "./owned";
import { levelShare } from "./points";

/** A level in one class. Its hit points and character points are divided by the number of classes. */
export async function gainLevel(context: ActorContext, given: string): Promise<ChatCard> {
  const { actor, gameState } = context;
  const classes = itemsOf(actor, "class");
  const item = ownedItem(actor, "class", given || (classes[0]?.id ?? ""));
  const { level: had, hitDie, lastDie, afterLastDie } = classData.of(item);
  if (isDead(actor, gameState)) refuse("adnd2e.refusal.dead", { name: actor.name });
  if (had >= 99) refuse("adnd2e.refusal.topLevel");
  const level = had + 1;
  const whole = level > lastDie ? afterLastDie : await rollHitDice(context, actor, level, `1d${hitDie}`);
  const bonus = constitutionBonus(actor, item) - constitutionBonus(actor);
  const hitPoints = hitPointsGained(Math.floor(whole / classes.length), bonus);
  const gained = hitPoints.total;
  // Constitution is added as a bonus, so that it follows the score.
  const rolled = gained - bonus;
  const share = levelShare(gameState.settings(settings).pointsPerLevel, classes.length);
  return withLevelPowers(context, actor, {
    title: t("adnd2e.advance.reached", { name: item.name, level }),
    img: item.img,
    lines: [{ text: t("core.field.hp"), sum: hitPoints }],
    changes: [levelGained.on(actor, { item: item.id, level, rolled, gained, share })],
    rule: page("characters/classes"),
  });
}

export function buyMastery({ actor }: ActorContext, given: string): ChatCard {
  const weapon = ownedItem(actor, "weapon", given);
  const { rank, cost, fromLevel, ready } = nextStep(actor, weapon) ?? refuse("adnd2e.refusal.noMastery");
  if (!ready) refuse("adnd2e.refusal.masteryLevel", { rank: rankName(rank), level: fromLevel });
  if (actorData.of(actor).points < cost) refuse("adnd2e.refusal.points", { cost });
  return {
    title: rankName(rank),
    subtitle: weapon.name,
    img: weapon.img,
    changes: [mastered.on(actor, { weapon: kindOf(weapon), rank, cost })],
    rule: page("combat/mastery"),
  };
}

/** The same experience for everyone present, halved on an evening when the forfeit is due. */
export async function awardExperience(
  context: Context,
  args: { amount: number | null; origin: XpOrigin; forfeit: boolean },
): Promise<ChatCard> {
  const { gameState } = context;
  const earners = presentMembers(gameState).filter(
    (each) => itemsOf(each, "class").length > 0 && !isDead(each, gameState),
  );
  if (earners.length === 0) refuse("party.refusal.nobody");
  const title = t("adnd2e.advance.award");
  const reason = gameState.settings(settings).forfeit.trim() || t("adnd2e.advance.handbook");
  const label = t("adnd2e.advance.forfeit", { reason });
  const fields = {
    amount: s.int(0, { min: 0, max: 10_000_000, label: t("adnd2e.advance.each") }),
    origin: s.pick(
      XP_ORIGINS.map((value) => ({ value, label: t(`xp.origin.${value}`) })),
      args.origin,
      { label: t("xp.earnedBy") },
    ),
    forfeit: s.bool(args.forfeit, { label, hint: t("adnd2e.advance.forfeitHint") }),
  };
  const { amount, origin, forfeit } =
    args.amount === null ? await context.ask({ title, fields }) : { ...args, amount: args.amount };
  const earned = [{ origin, amount: forfeit ? Math.floor(amount / 2) : amount }];
  return {
    title,
    ...joinEntries([
      forfeit ? { lines: [{ text: label, tone: "bad" }] } : null,
      ...earners.map((each) => awardXp(gameState, each, earned)),
    ]),
    rule: page("characters/classes"),
  };
}
