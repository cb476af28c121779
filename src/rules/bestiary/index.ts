import type { ActorContext } from "../action";
import type { Entry } from "../card";
import { heal } from "../hit-points";
import type { Module } from "../module";
import { t } from "../text";
import { hitPointFormula } from "./hit-dice";
import { figures, routine } from "./sections";

export { experience, hitBonus, riderOf, saveTarget, specialsOf, turnedAs } from "./figures";
export { hitDiceText, wholeHitDice } from "./hit-dice";
export { figures, routine, type Figures, type HitDice } from "./sections";

async function throwHitDice({ actor, dice }: ActorContext): Promise<number> {
  const { total } = await dice.roll(hitPointFormula(figures.of(actor).hd), {
    label: t("bestiary.hitPoints"),
    final: true,
  });
  return Math.max(1, total);
}

/** A monster that is down stays down: whether fire or acid finished it is for the GM to say. */
function regenerate({ actor }: ActorContext): Entry | null {
  const { value, max } = actor.system.hp;
  const amount = Math.min(figures.of(actor).regenerates, max - value);
  if (actor.type !== "monster" || amount <= 0 || value <= 0) return null;
  return { lines: [{ text: t("bestiary.regenerating", { name: actor.name }) }], changes: [heal.on(actor, { amount })] };
}

/** Monsters that are described by Hit Dice, for every game that uses them. */
export const bestiary: Module = {
  id: "bestiary",
  rule: "whitebox-rules/monsters/reading-a-monster",
  actor: figures,
  items: { weapon: routine },
  upkeep: { turnStart: regenerate },
  rollHitPoints: async (context) =>
    context.actor.type === "monster" && figures.of(context.actor).rollsHp ? throwHitDice(context) : null,
};
