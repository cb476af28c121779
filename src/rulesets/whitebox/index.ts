import { itemsOf } from "../../engine/creature";
import type { Ruleset } from "../../engine/rule-module";
import { bestiary } from "../../features/bestiary";
import { clock } from "../../features/clock";
import { encounter } from "../../features/encounter";
import { lights } from "../../features/lights";
import { party } from "../../features/party";
import { supplies } from "../../features/supplies";
import { cards } from "../../house-rules/cards";
import { criticals } from "../../house-rules/criticals";
import { cures } from "../../house-rules/cures";
import { death as minusConstitution } from "../../house-rules/death";
import { elements } from "../../house-rules/elements";
import { focus } from "../../house-rules/focus";
import { fumbles } from "../../house-rules/fumbles";
import { qualities } from "../../house-rules/qualities";
import { stackArmor } from "../../house-rules/stack-armor";
import { tempo } from "../../house-rules/tempo";
import { namedStats } from "../../mechanics/bonuses/stats";
import { addXp } from "../../mechanics/progression/xp";
import { SIDE_STATS, sideInitiative } from "../../mechanics/rounds/side-initiative";
import { nextLevel } from "./advancement/preview";
import { castsCards, scoreModifier, traitsOf, xpBonus } from "./character";
import { conditions, ghoulProof, unseenFoe } from "./conditions";
import { facts } from "./facts";
import { demihumans } from "./house/demihumans";
import { healthBands } from "./house/health-bands";
import { kicker } from "./house/kicker";
import { levelLimits } from "./house/level-limits";
import { inventory, movementOf } from "./load";
import { actorData, ancestryData, classData, SCORES, settings, weaponData } from "./model";
import { baseModifiers } from "./numbers";
import { derive, moveInFeet, profile } from "./profile";
import { referee } from "./referee";
import { followers } from "./referee/followers";
import { saves } from "./save";
import { spells } from "./spells";
import { treasure } from "./treasure";
import { death, unconscious } from "./wounds";

export const whitebox: Ruleset = {
  id: "whitebox",
  rule: "whitebox-rules/combat/attacks",
  parts: [bestiary, party, clock, lights, supplies, encounter, referee, spells, treasure],
  options: [
    { module: cards, on: true },
    { module: focus, on: true },
    { module: qualities, on: true },
    { module: tempo, on: true },
    { module: elements, on: true },
    { module: kicker, on: true },
    { module: demihumans, on: true },
    { module: levelLimits, on: true },
    { module: healthBands, on: true },
    { module: criticals, on: false },
    { module: fumbles, on: false },
    { module: stackArmor, on: false },
    { module: minusConstitution, on: false },
    { module: cures, on: false },
  ],

  actor: actorData,
  items: { class: classData, ancestry: ancestryData, weapon: weaponData },
  itemTypes: ["armor", "gear", "ability"],
  settings,

  script: () => import("./script"),
  initiative: sideInitiative({ die: "1d6" }),
  modifiers: baseModifiers,
  facts,
  stats: {
    ...SIDE_STATS,
    ...namedStats({ move: {}, load: {}, slots: {}, saveNumber: {}, skillChance: {} }),
    ...namedStats({ scoreRoll: { rolled: true }, turning: { rolled: true }, skillRoll: { rolled: true } }),
  },
  sources: (creature) => [unseenFoe, ...(traitsOf(creature).ghoulProof ? [ghoulProof] : [])],
  suppresses: (item, creature) =>
    (item.type === "class" || item.type === "ancestry") && item.id !== itemsOf(creature, item.type)[0]?.id,
  typedLoss: { bound: false },
  death,
  conditions,
  statuses: [unconscious],

  saves,
  profile,
  scores: { keys: SCORES, modifier: scoreModifier, held: (holder) => actorData.of(holder).scores },
  cardCasting: (creature) => ({ byClass: castsCards(creature), intelligence: actorData.of(creature).scores.int }),
  derive,
  moveInFeet,
  xp: {
    add: (draft, { amount }) => addXp(actorData.of(draft), amount),
    progress: (creature, gameState) => ({
      xp: actorData.of(creature).xp,
      next: nextLevel(creature, gameState).row?.xp ?? null,
    }),
    percent: xpBonus,
  },
  inventory,
  followers,
  milesADay: (creature, gameState) => movementOf(creature, gameState).total,
  drops: { class: "whitebox.adopt", ancestry: "whitebox.adopt" },
  uses: { weapon: "whitebox.attack" },
  inline: { save: "whitebox.save", check: "whitebox.trySkill" },
};
