import { checkRoll } from "../../rulesets/lighthack/roll-kinds";
import { VerdictRoll } from "./verdict-roll";

/** The light hack's 2d6 check. */
export class AttributeCheckRoll extends VerdictRoll {
  static override kind = checkRoll;
}
