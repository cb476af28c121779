import { icon } from "../../engine/ids";
import type { Status } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { bonus } from "../../mechanics/bonuses/bonus";
import type { Condition } from "../../mechanics/conditions/conditions";
import { numberFact, yesNoFact, type Fact } from "../../mechanics/facts/facts";
import { nameOf } from "./character";
import { actorData } from "./model";

export const conditions: Condition[] = [
  {
    id: "prone",
    label: nameOf("prone"),
    hint: t("adnd2e.hint.prone"),
    img: icon("falling"),
    bonuses: [bonus("hit", 4, { affects: "opponents" })],
  },
  { id: "afraid", label: t("adnd2e.fleeing"), hint: t("adnd2e.hint.fear"), img: icon("terror") },
];

export const statuses: Status[] = [
  { id: "stoneskins", label: nameOf("skins"), img: icon("stone-wall"), shows: (each) => actorData.of(each).skins > 0 },
];

export const facts: Record<string, Fact> = {
  hasted: yesNoFact((creature) => actorData.of(creature).hasted),
  underwater: yesNoFact((creature) => actorData.of(creature).underwater),
  stoneskins: numberFact((creature) => actorData.of(creature).skins),
};
