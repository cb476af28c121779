import { saveRoll } from "../../rulesets/lighthack/roll-kinds";
import { VerdictRoll } from "./verdict-roll";

/** The light hack's saving throw. */
export class AttributeSaveRoll extends VerdictRoll {
  static override kind = saveRoll;
}
