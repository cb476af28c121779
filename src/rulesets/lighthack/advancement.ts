import type { ActorContext } from "../../engine/action";
import { joinEntries, type ChatCard } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { hitPointBonus } from "../../mechanics/hit-points/hit-points";
import { awardXp, xpEarned } from "../../mechanics/progression/award";
import { rollHitDice, withLevelPowers } from "../../mechanics/progression/levels";
import { goldParted, levelGained, retirement } from "./changes";
import { actorData } from "./model";
import { fighterAt, nextLevelAt } from "./numbers";

const RULE = "lighthack-rules/playing/advancement";

function needAdventurer(creature: Creature): void {
  const { name } = creature;
  if (creature.type === "monster") refuse("lighthack.create.onlyCharacters");
  if (actorData.of(creature).retired) refuse("lighthack.gold.isRetired", { name });
}

/** Spending and saving differ only in where the gold goes. */
export async function partWithGold(
  context: ActorContext,
  given: { amount: number | null; what: string },
  saved: boolean,
): Promise<ChatCard> {
  const { actor, gameState } = context;
  const { name } = actor;
  needAdventurer(actor);
  const { gold } = actorData.of(actor);
  if (gold < (given.amount ?? 1)) refuse("lighthack.gold.short", { name, gold });
  const title = saved ? t("lighthack.gold.save") : t("lighthack.gold.spend");
  const fields = {
    amount: s.int(gold, { min: 1, max: gold, label: t("lighthack.field.gold") }),
    what: s.text(given.what, { label: saved ? t("lighthack.gold.where") : t("lighthack.gold.onWhat") }),
  };
  const intro = saved ? t("lighthack.gold.saveHint") : t("lighthack.gold.spendHint");
  const { amount, what } =
    given.amount === null
      ? await context.ask({ title, intro, fields, confirm: title })
      : { ...given, amount: given.amount };
  const earned = [{ origin: "treasure", amount }] as const;
  return {
    title,
    subtitle: what || undefined,
    img: icon("two-coins"),
    verdict: { text: t("lighthack.gold.earned", { amount: xpEarned(gameState, actor, earned).total }), tone: "good" },
    ...joinEntries([
      { changes: [goldParted.on(actor, { amount, saved, awarded: true })] },
      awardXp(gameState, actor, earned),
    ]),
    rule: RULE,
  };
}

/** The only way to get savings back. */
export async function retire(context: ActorContext, { sure }: { sure: boolean }): Promise<ChatCard> {
  const { actor } = context;
  needAdventurer(actor);
  const title = t("lighthack.gold.retire");
  const words = { name: actor.name, savings: actorData.of(actor).savings };
  if (!sure) await context.ask({ title, intro: t("lighthack.gold.reallyRetire", words), fields: {}, confirm: title });
  const lines = [{ text: t("lighthack.gold.withdrawn", words) }];
  return { title, img: icon("laurels"), lines, changes: [retirement.on(actor)], rule: RULE };
}

/** All the Hit Dice are thrown afresh, and the character gains at least one hit point. */
export async function levelUp(context: ActorContext): Promise<ChatCard> {
  const { actor, gameState } = context;
  const { name, system } = actor;
  needAdventurer(actor);
  const goal = nextLevelAt(actor) ?? refuse("lighthack.advance.top", { name });
  const short = goal - actorData.of(actor).xp;
  if (short > 0) refuse("lighthack.advance.short", { name, short });
  const level = system.level + 1;
  const bonusAt = (at: number): number => hitPointBonus(actor, at, gameState);
  const { hitDice, hit, save } = fighterAt(level);
  const total = await rollHitDice(context, actor, level, hitDice);
  const rolled = Math.max(1, total - (system.hp.max - bonusAt(system.level)));
  const gained = rolled + bonusAt(level) - bonusAt(system.level);
  return withLevelPowers(context, actor, {
    title: t("lighthack.advance.title"),
    verdict: { text: t("lighthack.advance.level", { level }), tone: "good" },
    lines: [{ text: t("lighthack.advance.now", { max: system.hp.max + gained, hit, save }) }],
    changes: [levelGained.on(actor, { level, rolled, gained })],
    rule: RULE,
  });
}
