import type { ActionName, Actions } from "../../engine/action";
import type { Creature } from "../../engine/creature";
import { percent } from "../../engine/dice/odds";
import { isFighting, uses, type GameState } from "../../engine/game-state";
import { sum, totalOf } from "../../engine/parts";
import { besides } from "../../engine/targets";
import { signed, t, type Text } from "../../engine/text";
import type { SheetView } from "../../engine/view";
import { rollBonuses } from "../../mechanics/bonuses/active";
import { placed } from "../../mechanics/map/battle-map";
import { casterOf, editedCard, isAwake, lookOf, spellLabel } from "./caster";
import { castingOdds, chanceToReach, checkParts, isOffColour, OUTCOMES, standingParts } from "./casting";
import { artOf, CODES, face, rankOf, RANKS, SUIT_WORDS, suitOf, SUITS, type Code } from "./deck";
import { isSteadied } from "./duration";
import { hasBarrier } from "./effects";
import { deckData, PLACES, settings, type Place, type Spell } from "./model";
import { modesOf, oddsText, type Mode } from "./modes";
import { placeOf, undrawn } from "./piles";
import { AURA_PACES, hasAura, pacesTo } from "./reach";
import { canShare } from "./sharers";
import { afterEffectText, barrierRules, barrierSize, cardText, majorInBrief, powerText } from "./words";

interface Choice {
  label: Text;
  action: ActionName;
  args: object;
  hint?: Text;
  primary?: boolean;
  pressed?: boolean;
}

/** Where else the GM may put a card. */
function worldEditsOf(card: Code, from: Place): object[] {
  return PLACES.filter((to) => to !== from).map((to) => ({ args: { card, to }, label: t(`cards.place.${to}`) }));
}

/** All 52, from which the GM may hand over any that is in the deck or the discards. */
function stockOf(actor: Creature): object[] {
  return CODES.map((code) => {
    const place = placeOf(deckData.of(actor), code);
    const hint = t("cards.ask.cardIn", { card: face(code), place: t(`cards.place.${place}`) });
    return {
      code,
      face: face(code),
      hint,
      isDiscarded: place === "discards",
      isOut: place !== "discards" && place !== "deck",
    };
  });
}

function bySuitAndRank(a: Code, b: Code): number {
  return SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)) || RANKS.indexOf(rankOf(a)) - RANKS.indexOf(rankOf(b));
}

function modeView(actor: Creature, mode: Mode): object {
  const { attempt, declared, label, modifier, odds } = mode;
  const parts = modifier.parts.map((part) => t("cards.sheet.part", { label: part.label, value: signed(part.value) }));
  return {
    label,
    args: { card: attempt.code, ...declared, ask: "split" },
    name: t("cards.sheet.castName", { mode: label, card: lookOf(actor, attempt.code).name, odds: oddsText(mode) }),
    hint: t("cards.sheet.castHint", {
      effect: majorInBrief(attempt, actor.system.level),
      modifier: signed(modifier.total),
      parts,
      difficulty: attempt.difficulty,
      odds: oddsText(mode),
    }),
    chance: odds.immediate / 36,
    odds: OUTCOMES.map((outcome) => ({
      outcome,
      ways: odds[outcome],
      figure: percent(odds[outcome] / 36).slice(0, -1),
    })),
  };
}

/** The chance that a card reaches the furthest of the user's targets, where the map can say. */
function reachView(actor: Creature, gameState: GameState, code: Code): Text | null {
  const measured = besides(actor, gameState.targets()).flatMap((target) => pacesTo(gameState, actor, target) ?? []);
  if (measured.length === 0 || suitOf(code) === "D") return null;
  const paces = Math.max(...measured);
  const chance =
    rankOf(code) === "K" ? Number(paces <= AURA_PACES) : chanceToReach(casterOf(actor, gameState), code, paces);
  return t("cards.reach.chance", { chance: percent(chance) });
}

function heldView(actor: Creature, gameState: GameState, code: Code): object {
  const modes = modesOf(actor, gameState, code);
  const printed = modes.filter(({ declared }) => !declared.asOwnSuit).map(({ attempt }) => attempt);
  const { level } = actor.system;
  const { redraws } = deckData.of(actor);
  return {
    code,
    ...lookOf(actor, code),
    suit: SUIT_WORDS[suitOf(code)],
    edited: Boolean(editedCard(actor, code)),
    potency: printed.map(({ potency }) => potency).join("/"),
    difficulty: printed.map(({ difficulty }) => difficulty).join("/"),
    brief: printed.slice(0, 1).map((attempt) =>
      majorInBrief(
        attempt,
        level,
        printed.map(({ potency }) => potency),
      ),
    ),
    text: printed.slice(0, 1).map((attempt) => cardText(attempt, level)),
    modes: modes.map((mode) => modeView(actor, mode)),
    reach: reachView(actor, gameState, code),
    canRedraw: redraws.includes(code) && isOffColour(casterOf(actor, gameState).specialty, code),
  };
}

function choicesFor(actor: Creature, gameState: GameState, spell: Spell): Choice[] {
  const choice = (action: keyof Actions["cards"], label: Text, more: Partial<Choice> = {}): Choice => ({
    label,
    action: `cards.${action}`,
    args: { card: spell.code },
    ...more,
  });
  const choices: Choice[] = [];
  if (spell.owed) choices.push(choice("releaseCard", t("cards.sheet.aim"), { primary: true }));
  if (spell.suit === "S" && !spell.sentence) choices.push(choice("pushWithCard", t("cards.sheet.push")));
  const isUnpainted = hasBarrier(spell) && !spell.map && !hasAura(spell) && placed(gameState, actor);
  if (isUnpainted) choices.push(choice("paintBarrier", t("cards.button.paint"), { primary: true }));
  if (canShare(spell)) choices.push(choice("shareCard", t("cards.sheet.share")));
  if (hasBarrier(spell) && !spell.map) {
    choices.push(
      choice("crossBarrier", t("cards.sheet.cross"), { hint: t("cards.button.crossHint") }),
      choice("shelterBehindBarrier", t("cards.sheet.shelter"), { hint: t("cards.button.shelterHint") }),
    );
  }
  if (spell.state !== "delayed") {
    const chance = percent(
      castingOdds(totalOf(checkParts(casterOf(actor, gameState), spell)), spell.difficulty).immediate / 36,
    );
    choices.push(
      choice("concentrateOnCard", t("cards.sheet.concentrate", { chance }), {
        hint: t("cards.sheet.concentrateHint", { chance }),
        pressed: deckData.of(actor).concentrating === spell.code,
      }),
    );
  }
  return [...choices, choice("dismissCard", t("cards.sheet.dismiss"))];
}

function playedView(actor: Creature, gameState: GameState, spell: Spell): object {
  const { code, state, range, sentence, potency } = spell;
  const { level } = actor.system;
  const namesOf = (uuids: readonly string[]): string[] => uuids.flatMap((uuid) => gameState.creature(uuid)?.name ?? []);
  const notes: { text: Text; hint?: Text }[] = [];
  if (hasBarrier(spell)) notes.push({ text: barrierSize(spell), hint: barrierRules(spell, level) });
  if (spell.shared.length > 0) notes.push({ text: t("cards.sheet.sharedWith", { names: namesOf(spell.shared) }) });
  if (spell.sheltered.length > 0)
    notes.push({ text: t("cards.sheet.sheltering", { names: namesOf(spell.sheltered) }) });
  if (spell.crossed.length > 0) notes.push({ text: t("cards.sheet.crossed", { names: namesOf(spell.crossed) }) });
  return {
    code,
    state,
    ...lookOf(actor, code),
    label: spellLabel(spell),
    stateName: t(`cards.place.${state}`),
    stateHint: t(`cards.stateHint.${state}`),
    next: t(`cards.next.${state}`, { chance: percent(isSteadied(spell, deckData.of(actor).play) ? 1 / 9 : 1 / 3) }),
    reach:
      rankOf(code) === "K" && !sentence
        ? t("cards.sheet.aura", { potency })
        : t("cards.sheet.reach", { potency, range }),
    effect: sentence || afterEffectText(spell, level),
    power: sentence ? "" : powerText(spell),
    notes,
    choices: choicesFor(actor, gameState, spell),
    elsewhere: worldEditsOf(code, state),
  };
}

/** The felt. Someone who does not own the caster gets the cards in play, and of the hand only its size. */
export function handView({ actor, source, gameState, editable }: SheetView): object {
  const deck = deckData.of(actor);
  const isOwner = gameState.owns(actor);
  const isGM = editable && gameState.isGM;
  const hand = deck.hand.toSorted(bySuitAndRank);
  const caster = casterOf(actor, gameState);
  const inFight = isFighting(actor, gameState);
  return {
    back: artOf("back"),
    hand: isOwner
      ? hand.map((code) => ({ ...heldView(actor, gameState, code), elsewhere: worldEditsOf(code, "hand") }))
      : [],
    backs: isOwner ? [] : hand.map((_, index) => index),
    isEmpty: hand.length === 0,
    emptyHint: uses(gameState, "tempo") ? t("cards.sheet.emptyTempo") : t("cards.sheet.emptyGm"),
    play: deck.play.map((spell) => playedView(actor, gameState, spell)),
    check: sum(standingParts(caster)),
    uncounted: rollBonuses(caster.bonuses ?? []).map(({ label }) => label),
    specialty: caster.specialty && t(`cards.choice.specialty.${caster.specialty}`),
    hurt: deckData.of(source).hurt,
    left: undrawn(deck).length,
    discarded: deck.discards.length,
    discards: isOwner ? deck.discards.map(face) : [],
    outcomes: OUTCOMES.map((outcome) => ({
      outcome,
      name: t(`cards.outcome.${outcome}`),
      hint: t(`cards.outcomeHint.${outcome}`),
    })),
    isDown: !isAwake(actor, gameState),
    canPassRound: editable && !inFight && (deck.play.length > 0 || deck.hurt > 0),
    canSettle: editable && !inFight && deck.play.length > 0,
    canCraft: editable && hand.length > 0 && gameState.settings(settings).nonStandard,
    isGM,
    stock: isGM ? stockOf(actor) : [],
  };
}
