import { icon } from "../../engine/ids";
import { sum } from "../../engine/parts";
import type { RuleModule, Status } from "../../engine/rule-module";
import { t } from "../../engine/text";
import type { Badge } from "../../engine/view";
import { namedStats } from "../../mechanics/bonuses/stats";
import { casterOf, isCaster, spellLabel, usesCards } from "./caster";
import { castingRoll, standingParts, tierOf } from "./casting";
import { afterDamage, CHANGES } from "./changes";
import { SUIT_WORDS, type Suit } from "./deck";
import { afterEffectsOn, cardSources } from "./effects";
import { procedures } from "./load";
import { cardData, deckData, rulePage, settings } from "./model";
import sheet from "./sheet";
import { coverOnMap, zones } from "./zones";

function suitStatus(suit: Suit, img: string): Status {
  return {
    id: `cards-${SUIT_WORDS[suit]}`,
    label: t(`cards.status.${SUIT_WORDS[suit]}`),
    img,
    shows: (creature) => afterEffectsOn(deckData.of(creature), 1).some((effect) => effect.suit === suit),
  };
}

const LOOKS = {
  delayed: { glyph: "hourglass", tone: "mixed" },
  upright: { glyph: "card-play", tone: "good" },
  tapped: { glyph: "clockwise-rotation", tone: "plain" },
} as const;

/** Playing-card magic: a deck for each caster, in place of spell slots and Action Points. */
export const cards: RuleModule = {
  id: "cards",
  stats: namedStats({ casting: { rolled: true } }),
  rule: rulePage("casting"),
  actor: deckData,
  items: { spellCard: cardData },
  settings,
  script: () => import("./script"),
  changes: CHANGES,
  rolls: [castingRoll],
  sources: cardSources,
  modifiers: coverOnMap,
  zones,
  afterDamage,
  async afterDeath(creature, gameState) {
    const hasCast = usesCards(creature, gameState) || deckData.of(creature).discards.length > 0;
    return hasCast ? (await procedures()).afterDeath(creature, gameState) : null;
  },
  purse: {
    holds: isCaster,
    count: (creature) => deckData.of(creature).hand.length,
    refill: async (context, count) => (await procedures()).newHand(context, count),
    gain: async (context) => (await procedures()).drawCards(context, 1),
    spend: async (context) => (await procedures()).spendCard(context),
  },
  // A token stores only what it has changed, so its own hand could meet the same card in its actor's discards.
  ownOnToken(creature, gameState) {
    const { hand, play, discards, moves, redraws, concentrating } = deckData.of(creature);
    return usesCards(creature, gameState) ? { cards: { hand, play, discards, moves, redraws, concentrating } } : null;
  },
  derive: (creature, gameState) => ({
    tier: tierOf(creature.system.level),
    check: sum(standingParts(casterOf(creature, gameState))).total,
  }),
  drops: { spellCard: "cards.dropCard" },
  uses: { spellCard: "cards.useCard" },
  sheet,
  statuses: [
    suitStatus("H", icon("hearts")),
    suitStatus("D", icon("diamonds")),
    suitStatus("C", icon("clubs")),
    suitStatus("S", icon("spades")),
    {
      id: "cards-delayed",
      label: t("cards.status.delayed"),
      img: icon("hourglass"),
      shows: (creature) => deckData.of(creature).play.some(({ state }) => state === "delayed"),
    },
  ],
  badges(creature, gameState) {
    const { hand, play, gifts } = deckData.of(creature);
    const held = { text: t("cards.heldBadge", { count: hand.length }), secret: creature.type === "monster" };
    return [
      ...(isCaster(creature, gameState) ? [held] : []),
      ...play.map((spell): Badge => {
        const text = t("cards.badge", { card: spellLabel(spell), state: t(`cards.place.${spell.state}`) });
        return { text, hint: t(`cards.stateHint.${spell.state}`), ...LOOKS[spell.state] };
      }),
      ...gifts.map((gift): Badge => {
        const card = t("cards.giftFrom", { card: spellLabel(gift), name: gift.fromName });
        return { text: spellLabel(gift), hint: t(`cards.giftHint.${gift.kind}`, { card }), glyph: "aura" };
      }),
    ];
  },
};
