import { defineChange } from "../../engine/change";
import { withGold } from "../../engine/coins";
import { countsIn } from "../../engine/in-play";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { mustStabilise } from "./defense";
import { kimActor, kimClass, kimSpell } from "./model";
import { ABILITIES } from "./rules/abilities";
import { POOLS } from "./rules/points";
import { daysLost } from "./rules/training";
import { eclOf } from "./stats";

const AMOUNT = s.int(0, { min: 0 });

export const spendPoint = defineChange({
  type: "kim.spend",
  shape: { pool: s.choice(POOLS) },
  describe: ({ pool }) => t("kim.change.spend", { pool: t(`kim.field.${pool}`) }),
  apply(draft, { pool }) {
    const kim = kimActor.of(draft);
    if (kim[pool] < 1) refuse("kim.refusal.noPoints", { name: draft.creature.name, pool: t(`kim.field.${pool}`) });
    kim[pool] -= 1;
  },
});

export const gainPoints = defineChange({
  type: "kim.points",
  shape: { luck: AMOUNT, block: AMOUNT, refreshed: s.bool() },
  describe: ({ luck, block, refreshed }) =>
    t(refreshed ? "kim.change.pointsSet" : "kim.change.points", { luck, block }),
  apply(draft, gained) {
    const kim = kimActor.of(draft);
    for (const pool of POOLS) kim[pool] = gained[pool] + (gained.refreshed ? 0 : kim[pool]);
  },
});

export const nonlethalDamage = defineChange({
  type: "kim.nonlethal",
  shape: { amount: AMOUNT },
  anyone: true,
  scales: true,
  describe: ({ amount }) => t("kim.change.nonlethal", { amount }),
  apply(draft, { amount }) {
    kimActor.of(draft).nonlethal += amount;
  },
});

export const stabilised = defineChange({
  type: "kim.stable",
  shape: {},
  anyone: true,
  describe: () => t("kim.change.stable"),
  apply(draft) {
    kimActor.of(draft).stable = draft.system.hp.value < 0;
  },
});

/** Not damage, which temporary hit points would soak, and which would still hurt someone who is no longer dying. */
export const bleeds = defineChange({
  type: "kim.bleeds",
  shape: {},
  anyone: true,
  describe: () => t("death.losesOne"),
  apply({ system, creature }, _data, gameState) {
    if (mustStabilise(gameState, { ...creature, system })) system.hp.value -= 1;
  },
});

/** What a rest mends besides hit points. */
export const recovered = defineChange({
  type: "kim.recover",
  shape: { nonlethal: AMOUNT, abilityPoints: AMOUNT, spells: s.bool() },
  describe: () => t("kim.change.recover"),
  apply(draft, { nonlethal, abilityPoints, spells }) {
    const kim = kimActor.of(draft);
    kim.nonlethal = Math.max(0, kim.nonlethal - nonlethal);
    for (const ability of ABILITIES) {
      kim.abilityDamage[ability] = Math.max(0, kim.abilityDamage[ability] - abilityPoints);
    }
    if (spells) for (const item of draft.items) if (item.type === "spell") kimSpell.of(item).used = 0;
  },
});

/** With `shared`, the spell is one of those that have `most` castings between them. */
export const useSpell = defineChange({
  type: "kim.useSpell",
  shape: { item: s.text(), shared: s.list(s.text()), most: AMOUNT },
  describe: () => t("kim.change.useSpell"),
  apply({ items }, { item: id, shared, most }) {
    const item = items.find((each) => each.id === id) ?? refuse("kim.refusal.noSpell");
    const spell = kimSpell.of(item);
    const used = items.reduce((total, each) => total + (shared.includes(each.id) ? kimSpell.of(each).used : 0), 0);
    if (shared.length > 0 && used >= most) refuse("kim.refusal.noSlot", { level: spell.level });
    if (shared.length === 0 && spell.used >= spell.perDay) refuse("kim.refusal.spellSpent", { spell: item.name });
    spell.used += 1;
  },
});

export const gold = defineChange({
  type: "kim.gold",
  shape: { amount: s.number() },
  describe: ({ amount }) => t(amount < 0 ? "kim.change.pays" : "kim.change.gains", { gp: Math.abs(amount) }),
  apply(draft, { amount }) {
    const kim = kimActor.of(draft);
    kim.coins =
      withGold(kim.coins, amount) ?? refuse("kim.refusal.tooPoor", { name: draft.creature.name, gp: -amount });
  },
});

export const raiseScore = defineChange({
  type: "kim.raiseScore",
  shape: { ability: s.choice(ABILITIES) },
  describe: ({ ability }) => t("kim.change.raiseScore", { ability: t(`kim.field.${ability}`) }),
  apply(draft, { ability }) {
    const { scores } = kimActor.of(draft);
    scores[ability] = Math.min(99, scores[ability] + 1);
  },
});

/** `levels` is the class's new level. `die` is the Hit Die as rolled, and `hp` what it comes to with Constitution. */
export const newLevel = defineChange({
  type: "kim.level",
  shape: { item: s.text(), levels: AMOUNT, ecl: AMOUNT, die: AMOUNT, hp: s.int(), first: s.bool() },
  describe: ({ ecl, hp }) => t("kim.change.level", { ecl, hp }),
  apply(draft, { item: id, levels, ecl, die, hp, first }, gameState) {
    const { system } = draft;
    const items = draft.items.filter((each) => countsIn(gameState.ruleset, each.system));
    const creature = { ...draft.creature, system, items };
    const item = items.find((each) => each.id === id);
    if (!item || kimClass.of(item).levels !== levels - 1 || eclOf(creature) !== ecl - 1)
      refuse("kim.refusal.levelMoved");
    if (!first && isDead(creature, gameState)) refuse("kim.refusal.dead", { name: creature.name });
    kimClass.of(item).levels = levels;
    system.hp.max = die + (first ? 0 : system.hp.max);
    system.hp.value = hp + (first ? 0 : system.hp.value);
    Object.assign(kimActor.of(draft).training, { needed: 0, progress: 0, away: 0 });
  },
});

/** Names the class of every spell that has none. */
export const keepSpells = defineChange({
  type: "kim.keepSpells",
  shape: { castAs: s.text() },
  apply({ items }, { castAs }) {
    for (const item of items) if (item.type === "spell") kimSpell.of(item).castAs ||= castAs;
  },
});

export const beginTraining = defineChange({
  type: "kim.beginTraining",
  shape: { needed: AMOUNT },
  apply(draft, { needed }) {
    const kim = kimActor.of(draft);
    if (kim.training.needed > 0) refuse("kim.refusal.alreadyTraining", { name: draft.creature.name });
    kim.training = { needed, progress: 0, away: 0, trained: 0, lost: 0 };
  },
});

/** Days at work, each worth `pace`, or days away. */
export const trainingDays = defineChange({
  type: "kim.trainingDays",
  shape: { days: AMOUNT, pace: s.number(1, { min: 0 }), away: s.bool() },
  describe: ({ days, away }) => t(away ? "kim.change.daysAway" : "kim.change.daysTrained", { days }),
  apply(draft, { days, pace, away }) {
    const { training } = kimActor.of(draft);
    if (training.needed === 0) refuse("kim.refusal.notTraining", { name: draft.creature.name });
    if (!away) {
      training.progress = Math.min(training.needed, training.progress + days * pace);
      training.trained += days;
      training.away = 0;
      return;
    }
    const lost = daysLost(training.away + days) - daysLost(training.away);
    training.lost += lost;
    if (lost > training.progress) Object.assign(training, { needed: 0, progress: 0, away: 0 });
    else Object.assign(training, { progress: training.progress - lost, away: training.away + days });
  },
});

export const CHANGES = [
  spendPoint,
  gainPoints,
  nonlethalDamage,
  stabilised,
  bleeds,
  recovered,
  useSpell,
  gold,
  raiseScore,
  newLevel,
  keepSpells,
  beginTraining,
  trainingDays,
];
