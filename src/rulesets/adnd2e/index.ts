import { itemsOf } from "../../engine/creature";
import { lazyRun } from "../../engine/lazy";
import type { Ruleset } from "../../engine/rule-module";
import { bestiary } from "../../features/bestiary";
import { party } from "../../features/party";
import { cards } from "../../house-rules/cards";
import { criticals } from "../../house-rules/criticals";
import { cures } from "../../house-rules/cures";
import { death } from "../../house-rules/death";
import { elements } from "../../house-rules/elements";
import { focus } from "../../house-rules/focus";
import { fumbles } from "../../house-rules/fumbles";
import { qualities } from "../../house-rules/qualities";
import { stackArmor } from "../../house-rules/stack-armor";
import { tempo } from "../../house-rules/tempo";
import { bareSave, hitDiceOf, levelOf, scoreOf, thac0Of } from "./character";
import { conditions, facts, statuses } from "./conditions";
import { noteOn } from "./gear-note";
import {
  abilityData,
  actorData,
  ancestryData,
  classData,
  gearData,
  page,
  SAVES,
  SCORES,
  settings,
  spellData,
  weaponData,
} from "./model";
import { descendingAc, modifiers, stats } from "./numbers";
import { saves } from "./save";
import { xp } from "./xp";

export const adnd2e: Ruleset = {
  id: "adnd2e",
  rule: page("combat/attacks"),
  parts: [bestiary, party],
  options: [
    ...[criticals, fumbles, stackArmor, death, cures].map((module) => ({ module, on: true })),
    ...[focus, qualities, tempo, elements, cards].map((module) => ({ module, on: false })),
  ],

  actor: actorData,
  items: {
    class: classData,
    ancestry: ancestryData,
    ability: abilityData,
    weapon: weaponData,
    gear: gearData,
    spell: spellData,
  },
  itemTypes: ["armor"],
  itemFields: ["quantity", "equipped", "damage", "magic", "tags", "bonus", "shield"],
  unused: ["bestiary.count", "bestiary.hd", "bestiary.turnedAs"],
  monsters: {
    hitDice: hitDiceOf,
    rollsHp: (monster) => actorData.of(monster).rollsHp,
  },
  settings,

  script: () => import("./script"),
  stats,
  activates: (item) => item.type === "ability" && abilityData.of(item).perDay > 0 && !abilityData.of(item).check,
  inventory: { purse: { gp: "adnd2e.gold" }, note: noteOn },
  initiative: {
    eachRound: true,
    lowestFirst: true,
    roll: lazyRun(
      () => import("./initiative"),
      ({ rollForAll }) => rollForAll,
    ),
  },
  modifiers,
  facts,
  conditions,
  statuses,

  level: levelOf,
  scores: { keys: SCORES, held: (holder) => actorData.of(holder).scores },
  saves,
  profile(creature) {
    const { scores, mounted } = actorData.of(creature);
    const hitDie = itemsOf(creature, "class").map(classData.of)[0]?.hitDie ?? 8;
    return { hitDice: levelOf(creature), hitDie, scores: creature.type === "monster" ? {} : scores, mounted };
  },
  moveInFeet: (creature) => 10 * actorData.of(creature).move,
  derive: (creature, gameState) => ({
    ac: descendingAc(creature, gameState).total,
    thac0: thac0Of(creature),
    perception: scoreOf(creature, "perception"),
    saves: Object.fromEntries(SAVES.map((save) => [save, bareSave(creature, save)])),
  }),
  xp,
  uses: { weapon: "adnd2e.attack", spell: "adnd2e.castSpell", ability: "adnd2e.useAbility" },
  inline: { save: "adnd2e.save", check: "adnd2e.check" },
};
