import type { ActorContext } from "../../engine/action";
import { defineChange } from "../../engine/change";
import { itemsOf } from "../../engine/creature";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { routine } from "../../mechanics/attack/routine";
import { rollHitDice } from "../../mechanics/progression/levels";
import { averageHitPoints, hitPointFormula } from "./hit-dice";
import { figures, MOST_HIT_DICE, OLDEST } from "./sections";
import { hitDiceIn } from "./specials";

export const STRENGTH = {
  hitDice: s.optionalInt({ min: 1, max: MOST_HIT_DICE }),
  age: s.optionalInt({ min: 1, max: OLDEST }),
};

/** Makes a monster another of its printed strengths, or a dragon another age, at full hit points. */
export const strength = defineChange({
  type: "bestiary.strength",
  shape: STRENGTH,
  apply(draft, { hitDice, age }) {
    const own = figures.of(draft);
    if (hitDice !== null) {
      const row = own.range.find(({ count }) => count === hitDice);
      if (!row) refuse("bestiary.refusal.noStrength", { name: draft.creature.name, hitDice });
      own.hd.count = row.count;
      own.xp = row.xp;
      draft.system.level = Math.floor(row.count);
      const [weapon] = itemsOf(draft, "weapon");
      if (weapon && row.damage) weapon.system.damage = row.damage;
      if (weapon && row.attacks) routine.of(weapon).count = row.attacks;
    }
    own.age = age ?? own.age;
    const hp = own.age === null ? averageHitPoints(own.hd) : Math.ceil(own.age * own.hd.count);
    Object.assign(draft.system.hp, { value: hp, max: hp });
  },
});

export const freshHitPoints = defineChange({
  type: "bestiary.hitPoints",
  shape: { amount: s.int(1, { min: 1 }) },
  describe: () => t("bestiary.freshHitPoints"),
  apply({ system }, { amount }) {
    Object.assign(system.hp, { value: amount, max: amount });
  },
});

export async function throwHitDice(context: ActorContext): Promise<number> {
  const { actor, gameState } = context;
  const total = await rollHitDice(context, actor, actor.system.level, hitPointFormula(hitDiceIn(gameState, actor)), {
    label: t("bestiary.hitPoints"),
    final: true,
  });
  return Math.max(1, total);
}
