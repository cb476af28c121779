import { t } from "../../text";
import type { WindowPanel } from "../../view";
import { clockSettings, clockState, timeAt, TURNS_AN_HOUR } from "./data";

export const clockPanel: WindowPanel = {
  order: 5,
  template: "clock/clock",
  context({ table }) {
    const { turn } = table.world(clockState);
    const { every, chance } = table.settings(clockSettings);
    return {
      turn,
      time: timeAt(turn),
      marks: Array.from({ length: TURNS_AN_HOUR }, (_, index) => ({ passed: index < turn % TURNS_AN_HOUR })),
      next: every > 0 ? t("clock.nextCheck", { turn: turn + every - (turn % every), chance }) : t("clock.noChecks"),
    };
  },
};
