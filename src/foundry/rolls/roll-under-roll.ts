import { rollUnder } from "../../rulesets/blackbox/roll-under";
import { VerdictRoll } from "./verdict-roll";

/** A test in Black Box, where low is good. */
export class RollUnderRoll extends VerdictRoll {
  static override kind = rollUnder;
}
