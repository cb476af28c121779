import { defineChange, type ChangeType, type Draft } from "../../engine/change";
import type { GameState } from "../../engine/game-state";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { draftVitality } from "../../mechanics/hit-points/hit-points";
import { specialtyOf, spellLabel, usesCards } from "./caster";
import { isOffColour } from "./casting";
import { CODES, face } from "./deck";
import { afterEffectsOn, tempHitPointsFrom } from "./effects";
import { CODE, deckData, GIFT, GIFT_KINDS, PLACES, SPELL, STATES, type Deck, type Gift } from "./model";
import { drawInto, gather, mustBeInPlay, mustHold, placeOf, put, spellOf } from "./piles";

/** Edits the deck, and keeps temporary hit points in step with a Heart that arrives or leaves. */
function withHearts(
  draft: Draft,
  edit: (deck: Deck) => void,
  arriving: Partial<Pick<Deck, "play" | "gifts">> = {},
): void {
  const deck = deckData.of(draft);
  const { hp } = draft.system;
  const worth = (held: Partial<Deck>): number =>
    tempHitPointsFrom(afterEffectsOn({ play: [], gifts: [], ...held }, draft.creature.system.level));
  const before = worth(deck);
  edit(deck);
  // More than the Hearts could have given came from somewhere else, and stays.
  if (hp.temp <= before) hp.temp = Math.min(hp.temp, worth(deck));
  hp.temp = Math.max(hp.temp, worth(arriving));
}

/** A draw of cards picked beforehand, any but the last of which a redraw may have passed over. No row names them. */
export const draw = defineChange({
  type: "cards.draw",
  shape: { cards: s.list(CODE), keepLast: s.bool() },
  gmUndoes: true,
  describe: ({ cards, keepLast }) => t("cards.change.draw", { count: keepLast ? 1 : cards.length }),
  apply(draft, { cards, keepLast }, gameState) {
    const deck = deckData.of(draft);
    for (const [index, code] of cards.entries()) {
      drawInto(deck, code);
      if (keepLast && index < cards.length - 1) put(deck, code, "discards");
      else if (isOffColour(specialtyOf(draft, gameState), code)) deck.redraws.push(code);
    }
  },
});

export const deal = defineChange({
  type: "cards.deal",
  shape: { card: CODE },
  gmUndoes: true,
  describe: () => t("cards.change.deal"),
  apply(draft, { card }, gameState) {
    const deck = deckData.of(draft);
    if (!["deck", "discards"].includes(placeOf(deck, card))) refuse("cards.refusal.deckMoved");
    put(deck, card, "hand");
    if (isOffColour(specialtyOf(draft, gameState), card)) deck.redraws.push(card);
  },
});

export const discard = defineChange({
  type: "cards.discard",
  shape: { card: CODE },
  describe: () => t("cards.change.discard"),
  apply(draft, { card }) {
    const deck = deckData.of(draft);
    mustHold(deck, card, draft.creature.name);
    put(deck, card, "discards");
  },
});

export const shuffle = defineChange({
  type: "cards.shuffle",
  shape: {},
  gmUndoes: true,
  describe: () => t("cards.change.shuffle"),
  apply: (draft) => withHearts(draft, gather),
});

/** What any attempt to cast does, whatever the dice say: it takes the round, and the time for redraws is over. */
export const spendRound = defineChange({
  type: "cards.spendRound",
  shape: {},
  apply: (draft) => void Object.assign(deckData.of(draft), { concentrating: "", redraws: [] }),
});

export const play = defineChange({
  type: "cards.play",
  shape: SPELL,
  describe: (spell) => t("cards.change.play", { card: spellLabel(spell), state: t(`cards.place.${spell.state}`) }),
  apply(draft, spell) {
    mustHold(deckData.of(draft), spell.code, draft.creature.name);
    withHearts(draft, (deck) => put(deck, spell.code, spell), { play: [spell] });
  },
});

export const turn = defineChange({
  type: "cards.turn",
  lapses: true,
  shape: { card: CODE, from: s.choice(STATES), to: s.choice(STATES), owed: s.bool(), barrier: SPELL.barrier },
  describe: ({ card, to }) => t("cards.change.turn", { card: face(card), state: t(`cards.place.${to}`) }),
  apply(draft, { card, from, to, owed, barrier }) {
    const deck = deckData.of(draft);
    const spell = mustBeInPlay(deck, card, draft.creature.name);
    if (spell.state !== from) refuse("cards.refusal.deckMoved");
    spell.state = to;
    if (from === "delayed" || to === "delayed")
      Object.assign(spell, { owed, barrier, sheltered: [], crossed: [], map: "", spaces: [] });
    if (to === "delayed" && deck.concentrating === card) deck.concentrating = "";
  },
});

/** The major effect that a card owed has been aimed, or let go. */
export const release = defineChange({
  type: "cards.release",
  shape: { card: CODE, barrier: SPELL.barrier },
  describe: ({ card }) => t("cards.change.release", { card: face(card) }),
  apply(draft, { card, barrier }) {
    const spell = mustBeInPlay(deckData.of(draft), card, draft.creature.name);
    if (!spell.owed) refuse("cards.refusal.notOwed", { card: face(card) });
    Object.assign(spell, { owed: false, barrier });
  },
});

export const expire = defineChange({
  type: "cards.expire",
  lapses: true,
  shape: { card: CODE },
  describe: ({ card }) => t("cards.change.expire", { card: face(card) }),
  apply(draft, { card }) {
    mustBeInPlay(deckData.of(draft), card, draft.creature.name);
    withHearts(draft, (deck) => put(deck, card, "discards"));
  },
});

/** Ends every spell that a creature has in play or was lent, without naming any. */
export const lapse = defineChange({
  type: "cards.lapse",
  shape: {},
  apply: (draft) =>
    withHearts(draft, (deck) => {
      deck.play.forEach(({ code }) => put(deck, code, "discards"));
      deck.gifts = [];
    }),
});

/** The GM's own move, from anywhere to anywhere. */
export const move = defineChange({
  type: "cards.move",
  shape: { to: s.choice(PLACES), spell: s.object(SPELL) },
  gmUndoes: true,
  describe: ({ to }) => t("cards.change.move", { place: t(`cards.place.${to}`) }),
  apply(draft, { to, spell }) {
    const where = to === "deck" || to === "hand" || to === "discards" ? to : { ...spell, state: to };
    withHearts(draft, (deck) => put(deck, spell.code, where), { play: typeof where === "string" ? [] : [where] });
  },
});

export const concentrate = defineChange({
  type: "cards.concentrate",
  lapses: true,
  shape: { card: s.choice(["", ...CODES]) },
  apply(draft, { card }) {
    const deck = deckData.of(draft);
    if (card) mustBeInPlay(deck, card, draft.creature.name);
    deck.concentrating = card;
  },
});

export const forgetHurt = defineChange({
  type: "cards.forgetHurt",
  shape: {},
  apply: (draft) => void (deckData.of(draft).hurt = 0),
});

export const offerRedraws = defineChange({
  type: "cards.offerRedraws",
  shape: {},
  apply(draft, _, gameState) {
    const deck = deckData.of(draft);
    deck.redraws = deck.hand.filter((code) => isOffColour(specialtyOf(draft, gameState), code));
  },
});

/** The caster's own record of who holds a card's gifts, so that they can be taken back when it ends. */
export const link = defineChange({
  type: "cards.link",
  shape: { card: CODE, kind: s.choice(GIFT_KINDS), holders: s.list(s.text()), assumed: SPELL.assumed },
  apply(draft, { card, kind, holders, assumed }) {
    // Taking back a gift each turn is upkeep, and does not stand in the way of undoing the cast.
    if (holders.length === 0 && !spellOf(deckData.of(draft), card)) return;
    const spell = mustBeInPlay(deckData.of(draft), card, draft.creature.name);
    spell[kind] = holders;
    if (kind === "sheltered") spell.assumed = assumed;
  },
});

export const paint = defineChange({
  type: "cards.paint",
  shape: { card: CODE, map: SPELL.map, spaces: SPELL.spaces },
  describe: ({ card }) => t("cards.change.paint", { card: face(card) }),
  apply(draft, { card, map, spaces }) {
    Object.assign(mustBeInPlay(deckData.of(draft), card, draft.creature.name), { map, spaces });
  },
});

/** Each of these foes is now on the other side of a barrier from where it was. */
export const cross = defineChange({
  type: "cards.cross",
  shape: { card: CODE, foes: s.list(s.text()) },
  apply(draft, { card, foes }) {
    const spell = mustBeInPlay(deckData.of(draft), card, draft.creature.name);
    const { crossed } = spell;
    spell.crossed = [...crossed, ...foes].filter((uuid) => crossed.includes(uuid) !== foes.includes(uuid));
  },
});

function without(gifts: readonly Gift[], { from, code, kind }: Gift): Gift[] {
  return gifts.filter((each) => each.from !== from || each.code !== code || each.kind !== kind);
}

export const bestow = defineChange({
  type: "cards.bestow",
  shape: GIFT,
  anyone: true,
  describe: (gift) => t(`cards.change.${gift.kind}`, { card: spellLabel(gift) }),
  apply: (draft, gift) =>
    withHearts(draft, (deck) => (deck.gifts = [...without(deck.gifts, gift), gift]), { gifts: [gift] }),
});

export const withdraw = defineChange({
  type: "cards.withdraw",
  shape: GIFT,
  anyone: true,
  describe: (gift) => t(`cards.change.un${gift.kind}`, { card: spellLabel(gift) }),
  apply: (draft, gift) => withHearts(draft, (deck) => (deck.gifts = without(deck.gifts, gift))),
});

/** Counts a foe's blow against this round's casting checks. A caster's spells end with their life. */
export function afterDamage(
  draft: Draft,
  { amount, byFoe }: { amount: number; byFoe: boolean },
  gameState: GameState,
): void {
  if (!usesCards({ ...draft.creature, system: draft.system }, gameState)) return;
  if (byFoe) deckData.of(draft).hurt += amount;
  if (draftVitality(draft, gameState) !== "dead") return;
  withHearts(draft, (deck) => deck.play.forEach(({ code }) => put(deck, code, "discards")));
}

export const CHANGES: readonly ChangeType[] = [
  draw,
  deal,
  discard,
  shuffle,
  spendRound,
  play,
  turn,
  release,
  expire,
  lapse,
  move,
  concentrate,
  forgetHurt,
  offerRedraws,
  link,
  paint,
  cross,
  bestow,
  withdraw,
];
