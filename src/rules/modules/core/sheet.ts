import { ACTOR_CORE } from "../../creature";
import { FIGHT_MOMENTS } from "../../module";
import { targetsView } from "../../panels";
import { controlsOf } from "../../schema/form";
import { t } from "../../text";
import type { Panel } from "../../view";

/** For a game that is usually played on a map: its foes at the top of the Play tab, in a fight that has none. */
export const targetsPanel: Panel = {
  place: "play",
  order: -10,
  template: "sheets/targets",
  wide: true,
  shows: ({ editable, table }) => editable && Boolean(table.fight()?.fighters.some(({ offMap }) => offMap)),
  context: (view) => ({ targets: targetsView(view) }),
};

const panels: Panel[] = [
  {
    place: "details",
    order: 900,
    template: "sheets/core",
    context({ source, table }) {
      const { hp, size, kinds } = ACTOR_CORE;
      const hasUpkeep = (moment: (typeof FIGHT_MOMENTS)[number]): boolean =>
        table.modules.some(({ upkeep }) => upkeep?.[moment]);
      return {
        controls: table.ruleset.bar ? [] : controlsOf({ hp, size, kinds }, source.system, "system.", "core"),
        moments: FIGHT_MOMENTS.filter(hasUpkeep).map((id) => ({ id, label: t(`moment.${id}`) })),
      };
    },
  },
];

export default panels;
