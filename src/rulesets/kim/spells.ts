import { itemsOf, type Creature, type Item } from "../../rules/creature";
import { multiplyDice } from "../../rules/dice/formula";
import { part, sum, type Part, type Sum } from "../../rules/parts";
import { t } from "../../rules/text";
import { kimActor, kimClass, kimSpell } from "./model";
import type { Ability, Save } from "./rules/abilities";
import { abilityPart, adjustment, baseOf, basePart } from "./stats";
import { traitParts } from "./traits";

export type Spell = Item<"spell">;

/** As chosen on the sheet, or else that of the casting class with most levels. */
export function castingAbility(creature: Creature): Ability | null {
  const classes = itemsOf(creature, "class").map((item) => kimClass.of(item));
  const main = classes.filter(({ castsWith }) => castsWith).toSorted((a, b) => b.levels - a.levels)[0];
  return kimActor.of(creature).castsWith || main?.castsWith || null;
}

/** One bonus serves for caster checks and, with 10 added, for save DCs. */
export function casterBonus(creature: Creature, { level, school }: { level: number; school: string }): Part[] {
  const specialist = school !== "" && kimActor.of(creature).specialty === school;
  return sum([
    basePart(creature, "bmb"),
    abilityPart(creature, castingAbility(creature) ?? "cha"),
    part(t("kim.part.spellLevel"), level),
    part(t("kim.part.specialist"), specialist ? 1 : 0),
  ]).parts;
}

export function spellDc(creature: Creature, spell: { level: number; school: string }): Sum {
  return sum([
    part(t("kim.part.base"), 10),
    ...casterBonus(creature, spell),
    ...traitParts(creature, "dc", [spell.school]),
    adjustment(creature, "dc"),
  ]);
}

/** No spell hurts without a roll: one that names neither a touch nor a save allows Reflex for half. */
export function saveAllowed(spell: Spell): { save: Save; halves: boolean } | null {
  const { save, halves, touch, dice, heals } = kimSpell.of(spell);
  if (save) return { save, halves };
  return dice.trim() && !heals && !touch ? { save: "reflex", halves: true } : null;
}

/** BMB stands in for caster level. */
export function spellDice(creature: Creature, spell: Spell): string {
  const { dice, mostTimes, mostAdded } = kimSpell.of(spell);
  if (!dice.trim()) return "";
  const level = Math.max(1, baseOf(creature, "bmb").total);
  const added = Math.min(level, mostAdded);
  return multiplyDice(dice, Math.min(level, mostTimes)) + (added > 0 ? ` + ${added}` : "");
}
