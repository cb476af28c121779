import { defineChange } from "../../engine/change";
import type { Creature } from "../../engine/creature";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { FLAMES, FUEL, fuelOf, lightData, type Flame } from "./data";

export const lit = defineChange({
  type: "lights.light",
  shape: { flame: s.choice(FLAMES) },
  describe: ({ flame }) => t(`lights.lit.${flame}`, { turns: FUEL[flame].turns }),
  apply(draft, { flame }) {
    const fuel = fuelOf(draft, flame)[0] ?? refuse(`lights.noFuel.${flame}`, { name: draft.creature.name });
    fuel.system.quantity -= 1;
    lightData.of(draft)[flame] = FUEL[flame].turns;
  },
});

export const burnt = defineChange({
  type: "lights.burn",
  shape: { turns: s.int(1, { min: 1 }) },
  apply(draft, { turns }) {
    const left = lightData.of(draft);
    for (const flame of FLAMES) left[flame] = Math.max(0, left[flame] - turns);
  },
});

export function burning(creature: Creature): Flame[] {
  return FLAMES.filter((flame) => lightData.of(creature)[flame] > 0);
}
