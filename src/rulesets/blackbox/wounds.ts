import { defineChange, type Draft } from "../../engine/change";
import type { Creature } from "../../engine/creature";
import { part, sum, type Part, type Sum } from "../../engine/parts";
import { t, type Text } from "../../engine/text";
import { isFighter, ranksOf } from "./abilities";
import { actorData } from "./model";

/** A Bonk, in Ouchies. */
export const BONK = 5;

/** How many Bonks take a creature down. */
export function capacityOf(creature: Creature): Sum {
  const parts = [
    part(t("blackbox.wounds.anyone"), 1),
    part(t("blackbox.wounds.fighter"), Number(isFighter(creature))),
    part(t("blackbox.choice.effect.strength"), ranksOf(creature, "strength")),
    part(t("blackbox.choice.effect.toughness"), ranksOf(creature, "toughness")),
  ];
  const adjustment = Math.max(1 - sum(parts).total, actorData.of(creature).adjust.capacity);
  return sum([...parts, part(t("blackbox.adjustment"), adjustment)]);
}

export function ouchiesLeft(creature: Creature): number {
  return Math.max(0, capacityOf(creature).total * BONK - actorData.of(creature).ouchies);
}

export function isDown(creature: Creature): boolean {
  return ouchiesLeft(creature) === 0;
}

export function isKilled(creature: Creature): boolean {
  return actorData.of(creature).killed && isDown(creature);
}

/** "1 Bonk, 2 Ouchies" */
export function woundsText(amount: number): Text {
  const [bonks, ouchies] = [Math.floor(amount / BONK), amount % BONK];
  const words = [
    bonks > 0 && t("blackbox.wounds.bonks", { count: bonks }),
    ouchies > 0 && t("blackbox.wounds.ouchies", { count: ouchies }),
  ].filter((word) => word !== false);
  return words.length > 0 ? words : t("blackbox.wounds.none");
}

/** It weighs on whatever a creature tries to do, and so not on Damage, Armor, Toughness or initiative. */
export function woundPenalty(creature: Creature): Part {
  return part(t("blackbox.wounds.penalty"), 0 - actorData.of(creature).ouchies);
}

/** A defender who is hurt before acting gets no turn. */
export function hasLostTurn(creature: Creature): boolean {
  const { struck, acted } = actorData.of(creature);
  return struck > 0 && acted === 0;
}

export function fullLoad({ creature }: Draft): number {
  return capacityOf(creature).total * BONK;
}

/** Whoever was raised does not fall dead the next time. */
export function forgetDeath(draft: Draft): void {
  const state = actorData.of(draft);
  if (state.ouchies < fullLoad(draft)) state.killed = false;
}

export const setWounds = defineChange({
  type: "blackbox.setWounds",
  shape: { ouchies: actorData.shape.ouchies },
  describe: ({ ouchies }) => t("blackbox.change.setWounds", { wounds: woundsText(ouchies) }),
  apply(draft, { ouchies }) {
    forgetDeath(draft);
    actorData.of(draft).ouchies = ouchies;
  },
});
