import type { Context } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { part, sum, totalOf, type Part, type Sum } from "../../engine/parts";
import { complete } from "../../engine/schema";
import { signed, t } from "../../engine/text";
import { numberWith } from "../bonuses/numbers";
import { CardDraft } from "../powers/card-draft";
import { fire } from "../powers/events";
import { AWARD, gainXp, isReadyForLevel, XP_ORIGINS, type Earning, type XpOrigin } from "./xp";

/** Bonuses apply to each origin by itself, so that a rule about treasure leaves the rest of an award alone. */
function partsFrom(gameState: GameState, creature: Creature, origin: XpOrigin, earned: readonly Earning[]): Part[] {
  const own = earned
    .filter((each) => each.origin === origin && each.amount > 0)
    .map(({ amount, label }) => part(label ?? t(`xp.origin.${origin}`), amount));
  if (own.length === 0) return [];
  return numberWith(gameState, creature, "xp", own, { tags: [origin], values: { amount: totalOf(own) } }).parts;
}

/** What some earnings come to for one creature: with its bonuses, and then with the game's own percentage. */
export function xpEarned(gameState: GameState, creature: Creature, earned: readonly Earning[]): Sum {
  const parts = XP_ORIGINS.flatMap((origin) => partsFrom(gameState, creature, origin, earned));
  const percent = gameState.ruleset.xp?.percent?.(creature, gameState).total ?? 0;
  const extra = Math.floor((totalOf(parts) * percent) / 100);
  const all = sum([...parts, part(t("xp.percent", { percent: signed(percent) }), extra)]);
  return { ...all, total: Math.max(0, all.total) };
}

/** One character's share of a card that awards experience. It shows the sum if asked to, or if a bonus changed it. */
export function awardXp(
  gameState: GameState,
  creature: Creature,
  earned: readonly Earning[],
  { fight = "", itemised = false } = {},
): Entry {
  const rules = gameState.ruleset.xp;
  if (!rules || creature.type !== "character") return {};
  const { name, uuid } = creature;
  const award = xpEarned(gameState, creature, earned);
  const isAdjusted = award.total !== earned.reduce((total, { amount }) => total + amount, 0);
  const isReady = award.total > 0 && isReadyForLevel(gameState, creature, award.total);
  return {
    lines: [
      ...(itemised || isAdjusted ? [{ text: name, sum: award }] : []),
      ...(isReady ? [{ text: t("xp.ready", { name }), tone: "good" as const }] : []),
    ],
    changes: award.total > 0 ? [gainXp.on(creature, { amount: award.total, fight })] : [],
    buttons: isReady && rules.levelUp ? [{ ...rules.levelUp, actor: uuid, once: `level-${uuid}` }] : [],
  };
}

/** A card or a share of one, with what the powers of those who gain experience on it add. */
export async function withXpPowers<E extends Entry>(context: Context, entry: E): Promise<E> {
  const draft = new CardDraft(context.gameState);
  draft.add(entry);
  for (const { type, actor, data } of entry.changes ?? []) {
    const { amount } = complete(AWARD, data);
    const gainer = type === gainXp.type && amount > 0 && context.gameState.creature(actor);
    if (gainer) draft.add(await fire(context, draft.now(gainer), "gainsXp", { values: { amount } }));
  }
  return { ...entry, ...draft.entry };
}
