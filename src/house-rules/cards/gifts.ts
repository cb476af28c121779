import type { Actions } from "../../engine/action";
import type { Change } from "../../engine/change";
import type { Button } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { presentRound, type GameState } from "../../engine/game-state";
import { areAllies, besides } from "../../engine/targets";
import { t, type Text } from "../../engine/text";
import { spellLabel } from "./caster";
import { bestow, expire, link, withdraw } from "./changes";
import { deckData, GIFT_KINDS, type Gift, type GiftKind, type Spell } from "./model";
import { spellOf } from "./piles";
import { creaturesInReach, hasAura, isReached } from "./reach";
import { canShare } from "./sharers";
import { inPaces } from "./words";

function giftOf(caster: Creature, spell: Spell, kind: GiftKind): Gift {
  const { code, suit, potency } = spell;
  const assumed = kind === "sheltered" && spell.assumed;
  return { kind, from: caster.uuid, fromName: caster.name, level: caster.system.level, code, suit, potency, assumed };
}

export function give(caster: Creature, spell: Spell, kind: GiftKind, holders: readonly string[]): Change[] {
  return holders.map((uuid) => bestow.on({ uuid }, giftOf(caster, spell, kind)));
}

function takeBack(
  gameState: GameState,
  caster: Creature,
  spell: Spell,
  kind: GiftKind,
  holders: readonly string[],
): Change[] {
  return holders
    .filter((uuid) => gameState.creature(uuid))
    .map((uuid) => withdraw.on({ uuid }, giftOf(caster, spell, kind)));
}

/** Makes these creatures, and no others, the holders of one of a card's gifts. */
export function regive(
  gameState: GameState,
  caster: Creature,
  spell: Spell,
  kind: GiftKind,
  holders: string[],
): Change[] {
  const leaving = spell[kind].filter((uuid) => !holders.includes(uuid));
  const joining = holders.filter((uuid) => !spell[kind].includes(uuid) || !holds(gameState, uuid, caster, spell, kind));
  return [
    link.on(caster, { card: spell.code, kind, holders, assumed: spell.assumed }),
    ...takeBack(gameState, caster, spell, kind, leaving),
    ...give(caster, spell, kind, joining),
  ];
}

function holds(gameState: GameState, uuid: string, caster: Creature, spell: Spell, kind: GiftKind): boolean {
  const holder = gameState.creature(uuid);
  const gifts = holder ? deckData.of(holder).gifts : [];
  const wanted = giftOf(caster, spell, kind);
  return gifts.some((gift) => (["from", "code", "kind", "assumed"] as const).every((key) => gift[key] === wanted[key]));
}

/** Restores the gifts that a card's holders should have and do not. */
export function giveAgain(gameState: GameState, caster: Creature, spell: Spell): Change[] {
  return GIFT_KINDS.flatMap((kind) => {
    const lacking = spell[kind].filter(
      (uuid) => gameState.creature(uuid) && !holds(gameState, uuid, caster, spell, kind),
    );
    return give(caster, spell, kind, lacking);
  });
}

export function takeAllBack(
  gameState: GameState,
  caster: Creature,
  spell: Spell,
  kinds: readonly GiftKind[] = GIFT_KINDS,
): Change[] {
  return kinds.flatMap((kind) => takeBack(gameState, caster, spell, kind, spell[kind]));
}

export function endSpell(gameState: GameState, caster: Creature, spell: Spell): Change[] {
  return [expire.on(caster, { card: spell.code }), ...takeAllBack(gameState, caster, spell)];
}

/** Clears the gifts of a caster who has died or been deleted, or whose card has gone some other way. */
export function sweepGifts(gameState: GameState, holder: Creature): Change[] {
  const stale = deckData.of(holder).gifts.filter(({ from, code, kind }) => {
    const caster = gameState.creature(from);
    return !caster || !spellOf(deckData.of(caster), code)?.[kind].includes(holder.uuid);
  });
  return stale.map((gift) => withdraw.on(holder, gift));
}

/** A button with which a caster does something more with one card. */
export function cardButton(
  caster: Creature,
  spell: Pick<Spell, "code">,
  action: keyof Actions["cards"],
  label: Text,
  args = {},
): Button {
  return { label, action: `cards.${action}`, actor: caster.uuid, args: { card: spell.code, ...args } };
}

/** The choices that a card's after-effect offers its caster each turn. */
export function turnButtons(gameState: GameState, caster: Creature, spell: Spell): Button[] {
  const card = spellLabel(spell);
  const once = `turn-${caster.uuid}-${spell.code}`;
  const round = presentRound(gameState);
  if (spell.suit === "S" && !spell.sentence) {
    return [
      {
        ...cardButton(caster, spell, "pushWithCard", t("cards.button.push", { card, paces: inPaces(spell.potency) }), {
          round,
        }),
        once,
      },
    ];
  }
  if (!canShare(spell)) return [];
  const inAura = hasAura(spell) ? creaturesInReach(gameState, caster, spell) : null;
  const before = spell.shared.flatMap((uuid) => gameState.creature(uuid) ?? []);
  const last = inAura
    ? besides(caster, inAura).filter((each) => areAllies(gameState, caster, each))
    : before.filter((each) => isReached(gameState, caster, spell, each));
  const again = t(inAura ? "cards.button.shareWith" : "cards.button.shareAgain", {
    card,
    names: last.map(({ name }) => name),
  });
  return [
    ...(last.length > 0
      ? [cardButton(caster, spell, "shareCard", again, { round, with: last.map(({ uuid }) => uuid) })]
      : []),
    cardButton(caster, spell, "shareCard", t("cards.button.share", { card }), { round }),
  ].map((button) => ({ ...button, once }));
}
