import { t } from "../../../rules/text";
import type { WindowPanel } from "../../../rules/view";
import { refereeState, TERRAINS } from "./data";

const panels: WindowPanel[] = [
  {
    order: 4,
    template: "referee/checks",
    context({ table }) {
      const { terrain, depth } = table.world(refereeState);
      return {
        chances: [1, 2, 3, 4, 5],
        depth: terrain === "dungeon" && depth,
        terrains: TERRAINS.map((value) => ({
          value,
          label: t(`referee.choice.terrain.${value}`),
          selected: value === terrain,
        })),
      };
    },
  },
];
export default panels;
