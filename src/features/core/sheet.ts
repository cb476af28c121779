import { ACTOR_CORE } from "../../engine/creature";
import { FIGHT_MOMENTS } from "../../engine/rule-module";
import { controlsOf } from "../../engine/schema/form";
import { t } from "../../engine/text";
import type { Panel } from "../../engine/view";
import { targetsView } from "../../mechanics/panels";

/** For a game that is usually played on a map: its foes at the top of the Play tab, in a fight that has none. */
export const targetsPanel: Panel = {
  place: "play",
  order: -10,
  template: "foundry/sheets/targets",
  wide: true,
  shows: ({ editable, gameState }) => editable && Boolean(gameState.fight()?.fighters.some(({ offMap }) => offMap)),
  context: (view) => ({ targets: targetsView(view) }),
};

const panels: Panel[] = [
  {
    place: "details",
    order: 900,
    template: "foundry/sheets/core",
    context({ source, gameState }) {
      const { hp, size, kinds } = ACTOR_CORE;
      return {
        controls: gameState.ruleset.bar ? [] : controlsOf({ hp, size, kinds }, source.system, "system.", "core"),
        moments: FIGHT_MOMENTS.map((id) => ({ id, label: t(`moment.${id}`) })),
      };
    },
  },
];

export default panels;
