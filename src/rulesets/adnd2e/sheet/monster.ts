import { hitPointFormula } from "../../../rules/modules/bestiary/hit-dice";
import { figures } from "../../../rules/modules/bestiary/sections";
import { sectionControls } from "../../../rules/schema/form";
import type { SheetView } from "../../../rules/view";
import { hitDiceOf } from "../character";
import { actorData } from "../model";

export function figuresContext({ actor, source }: SheetView): object {
  return {
    controls: sectionControls(actorData, source, ["hitDice", "hitDiceBonus", "naturalAc", "thac0", "move"]),
    otherMove: figures.of(actor).otherMove,
    formula: hitPointFormula(hitDiceOf(actor)),
    rollsHp: actorData.of(source).rollsHp,
  };
}
