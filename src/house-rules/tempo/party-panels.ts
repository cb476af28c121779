import { t } from "../../rules/text";
import type { WindowPanel } from "../../rules/view";
import { tempoSettings, tempoWorld } from "./data";

const MOST_MARKS = 30;

const panels: WindowPanel[] = [
  {
    order: 10,
    template: "tempo/milestones",
    context({ table }) {
      const { reached } = table.world(tempoWorld);
      const { expected, milestones } = table.settings(tempoSettings);
      const length = Math.min(MOST_MARKS, Math.max(reached, expected));
      const marks = Array.from({ length }, (_, index) => ({ passed: index < reached }));
      return { reached, expected, marks, mode: t(`tempo.mode.${milestones}`) };
    },
  },
];
export default panels;
