import type { Ruleset } from "../../rules/module";
import { experience, gold, raiseScore } from "./changes";
import { levelRow } from "./character";
import { bestiary } from "../../rules/bestiary";
import { sideInitiative } from "./initiative";
import { actorData, ancestryData, classData, settings, weaponData, type Score } from "./model";

export const whitebox: Ruleset = {
  id: "whitebox",
  actor: actorData,
  items: { class: classData, ancestry: ancestryData, weapon: weaponData },
  settings,
  changes: [gold, experience, raiseScore],
  initiative: sideInitiative,
  facts: (creature) => ({ hitDice: levelRow(creature).dice, ...actorData.of(creature) }),
  gold: (creature, amount) => gold.on(creature, { amount }),
  raiseScore: (creature, score) => raiseScore.on(creature, { score: score as Score }),
  parts: [bestiary],
  options: [],
};
