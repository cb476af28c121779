import { refuse } from "../../engine/text";
import { addXp, type XpRules } from "../../mechanics/progression/xp";
import { kimActor } from "./model";
import { xpForLevel } from "./rules/experience";
import { eclOf } from "./stats";

/** How many fights a character remembers being paid for. */
const FIGHTS_KEPT = 20;

export const xp: XpRules = {
  add(draft, { amount, fight }) {
    const kim = kimActor.of(draft);
    if (kim.paidFights.includes(fight)) refuse("kim.refusal.awarded", { name: draft.creature.name });
    if (fight) kim.paidFights = [...kim.paidFights, fight].slice(-FIGHTS_KEPT);
    addXp(kim, amount);
  },
  progress: (creature) => ({ xp: kimActor.of(creature).xp, next: xpForLevel(eclOf(creature) + 1) }),
};
