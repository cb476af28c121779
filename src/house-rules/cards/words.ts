import type { Line } from "../../engine/chat-card";
import { t, type Text } from "../../engine/text";
import { tierOf } from "./casting";
import { rankOf, SUIT_WORDS } from "./deck";
import { ladder, majorDice } from "./effects";
import type { Spell } from "./model";

type Figured = Pick<Spell, "code" | "suit" | "potency">;

function isBubble({ code, suit }: Figured): boolean {
  return suit === "D" && rankOf(code) === "K";
}

export function inPaces(count: number): Text {
  return t("cards.paces", { count });
}

/** A major effect in three words, as under a card in hand. An Ace passes its high potency too. */
export function majorInBrief(spell: Figured, level: number, potencies = [spell.potency]): Text {
  if (isBubble(spell)) return t("cards.brief.bubble");
  const dice = potencies.map((potency) => `${majorDice({ ...spell, potency }, level)}d6`).join("/");
  return t(`cards.brief.${SUIT_WORDS[spell.suit]}`, { dice });
}

function majorText(spell: Figured, level: number): Text {
  if (isBubble(spell)) return t("cards.major.bubble");
  return t(`cards.major.${SUIT_WORDS[spell.suit]}`, { dice: majorDice(spell, level), potency: spell.potency });
}

export function afterEffectText({ suit, potency }: Figured, level: number): Text {
  return t(`cards.after.${SUIT_WORDS[suit]}`, {
    potency,
    temp: potency * ladder(level),
    save: potency * 2,
    paces: inPaces(potency),
  });
}

/** A face card's power, or nothing. */
export function powerText({ code }: Figured): Text {
  const rank = rankOf(code);
  return rank === "J" || rank === "Q" || rank === "K" ? t(`cards.power.${rank}`) : "";
}

/** All that a card does, in a paragraph. */
export function cardText(spell: Figured, level: number): Text {
  return t("cards.summary", {
    major: majorText(spell, level),
    after: afterEffectText(spell, level),
    power: powerText(spell),
  });
}

export function crossingDamage({ potency }: Figured, level: number): number {
  return tierOf(level) * potency;
}

export function barrierSize(spell: Spell): Text {
  return isBubble(spell) ? t("cards.barrier.bubble") : t("cards.barrier.spaces", { spaces: spell.barrier.join(" + ") });
}

export function barrierRules(spell: Spell, level: number): Text {
  return t("cards.barrier.rules", { potency: spell.potency, damage: crossingDamage(spell, level) });
}

export function barrierLines(spell: Spell, level: number): Line[] {
  return [{ text: barrierSize(spell), tone: "good" }, { text: barrierRules(spell, level) }];
}
