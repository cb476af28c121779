import type { WindowPanel } from "../../../rules/view";
import { refereeState } from "./data";

const panels: WindowPanel[] = [
  {
    order: 4,
    template: "referee/checks",
    context: ({ table }) => ({ chances: [1, 2, 3, 4, 5], depth: table.world(refereeState).depth }),
  },
];
export default panels;
