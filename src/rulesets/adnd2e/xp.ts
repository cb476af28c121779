import type { Draft } from "../../engine/change";
import { itemsOf } from "../../engine/creature";
import { countsIn } from "../../engine/in-play";
import { refuse } from "../../engine/text";
import { addXp, type XpRules } from "../../mechanics/progression/xp";
import { classData } from "./model";

export function moved({ creature }: Draft): never {
  return refuse("adnd2e.refusal.moved", { name: creature.name });
}

/** Experience, shared evenly among the character's classes. */
export const xp: XpRules = {
  add(draft, { amount }, { ruleset }) {
    const ours = itemsOf(draft, "class").filter(({ system }) => countsIn(ruleset, system));
    if (ours.length === 0) moved(draft);
    for (const item of ours) addXp(classData.of(item), Math.trunc(amount / ours.length));
  },
};
