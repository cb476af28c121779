import type { Creature } from "../../engine/creature";
import { icon } from "../../engine/ids";
import { part, type Part } from "../../engine/parts";
import type { Ruleset } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { party } from "../../features/party";
import { tempo } from "../../house-rules/tempo";
import { namedStats } from "../../mechanics/bonuses/stats";
import { SIDE_STATS, sideInitiative, type Claim } from "../../mechanics/rounds/side-initiative";
import { noteOn } from "./gear-note";
import { abilityData, actorData, armorData, weaponData } from "./model";
import { settings } from "./ranks";
import { rollUnder } from "./roll-under";
import { BONK, capacityOf, isDown, isKilled, ouchiesLeft, setWounds, woundPenalty } from "./wounds";

function initiativeParts(members: Creature[]): Part[] {
  return [part(t("blackbox.adjustment"), Math.max(...members.map((member) => actorData.of(member).adjust.initiative)))];
}

/** A side may yield even the initiative that surprise gave it. */
function claim(members: Creature[]): Claim | null {
  const order = ["yield", "surprise"].find((wanted) => members.some((each) => actorData.of(each).order === wanted));
  return order ? { goes: order === "yield" ? "last" : "first", why: t(`blackbox.choice.order.${order}`) } : null;
}

function fullBar(creature: Creature): number {
  return capacityOf(creature).total * BONK;
}

export const blackbox: Ruleset = {
  id: "blackbox",
  rule: "blackbox-rules/tests/skill-tests",
  parts: [party],
  // There is no ability score to take Tempo from, and no attack bonus or armour class for a point to raise.
  options: [{ module: tempo, on: false, fixed: { method: "chosen", levelsPerPoint: 1, allowBoosts: false } }],

  actor: actorData,
  items: { ability: abilityData, weapon: weaponData, armor: armorData },
  itemTypes: ["gear"],
  itemFields: ["quantity", "equipped", "shield"],
  settings,

  script: () => import("./script"),
  rolls: [rollUnder],
  stats: { ...SIDE_STATS, ...namedStats({ skill: {} }) },
  inventory: {
    note: noteOn,
    fromList: (kind) => (kind === "gear" ? null : { action: "blackbox.addFromList", args: { kind } }),
  },
  initiative: sideInitiative({ die: "1d20", rerollTies: true, parts: initiativeParts, claim }),
  incapacity: (creature) => (isDown(creature) || creature.statuses.includes("dead") ? t("blackbox.wounds.down") : null),
  bar: {
    isDead: isKilled,
    read: (creature) => ({ value: ouchiesLeft(creature), max: fullBar(creature) }),
    write: (creature, left) => setWounds.on(creature, { ouchies: Math.max(0, fullBar(creature) - Math.round(left)) }),
  },
  conditions: [
    { id: "dead", label: t("blackbox.wounds.down"), hint: t("blackbox.wounds.downHint"), img: icon("knockout") },
  ],

  profile: () => ({ hitDice: 1, scores: {}, mounted: false }),
  derive: (creature) => ({
    capacity: capacityOf(creature).total,
    penalty: woundPenalty(creature).value,
    down: isDown(creature),
  }),
  uses: { weapon: "blackbox.attack" },
  inline: { test: "blackbox.test" },
};
