import type { RollKind } from "../../engine/dice";
import { t } from "../../engine/text";
import { gainsAtMilestone } from "./score";

export const milestoneRoll: RollKind<{ tempo: number }> = {
  name: "MilestoneRoll",
  formula: () => "1d6",
  verdict: ({ total }, { tempo }) =>
    gainsAtMilestone(total, tempo)
      ? { text: t("tempo.gains"), tone: "good" }
      : { text: t("tempo.noGain"), tone: "plain" },
};
