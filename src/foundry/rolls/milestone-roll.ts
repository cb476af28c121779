import { milestoneRoll } from "../../house-rules/tempo/milestone-roll";
import { VerdictRoll } from "./verdict-roll";

/** The roll against Tempo at a quest's milestone. */
export class MilestoneRoll extends VerdictRoll {
  static override kind = milestoneRoll;
}
