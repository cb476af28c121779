import { defineChange, type Draft } from "../../engine/change";
import type { Item } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { s } from "../../engine/schema";
import { refuse, signed, t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { maxHitPoints } from "../../mechanics/hit-points/hit-points";
import { defineRaise } from "../../mechanics/progression/scores";
import { nameOf } from "./character";
import { rankName, rankWith } from "./mastery";
import {
  abilityData,
  actorData,
  classData,
  CONVERTED_ATTACK,
  CONVERTED_FIGURES,
  SCORES,
  spellData,
  weaponData,
} from "./model";
import { plusSixtieths, pointsText } from "./points";
import { moved } from "./xp";

function itemIn({ items }: Draft, id: string): Item {
  return items.find((item) => item.id === id) ?? refuse("refusal.gone");
}

/** For whatever adds hit points, which would raise the dead. */
function mustLive({ creature, system }: Draft, gameState: GameState): void {
  if (isDead({ ...creature, system }, gameState)) refuse("adnd2e.refusal.dead", { name: creature.name });
}

export const skins = defineChange({
  type: "adnd2e.skins",
  shape: { amount: s.int() },
  anyone: true,
  describe: ({ amount }) => (amount < 0 ? t("adnd2e.change.skinLost") : t("adnd2e.change.skins", { amount })),
  apply(draft, { amount }) {
    const data = actorData.of(draft);
    if (data.skins + amount < 0) refuse("adnd2e.refusal.noSkin", { name: draft.creature.name });
    // A second casting renews the first, and adds nothing to it.
    data.skins = amount < 0 ? data.skins + amount : Math.max(data.skins, amount);
  },
});

/** Not healing by an amount, which would tell everyone the creature's hit points. */
export const madeWhole = defineChange({
  type: "adnd2e.whole",
  shape: {},
  anyone: true,
  lapses: true,
  describe: () => t("adnd2e.change.whole"),
  apply(draft, _data, gameState) {
    mustLive(draft, gameState);
    draft.system.hp.value = Math.max(draft.system.hp.value, maxHitPoints(draft));
  },
});

/** One casting of a memorised spell, or one use of a daily ability. */
export const usedOnce = defineChange({
  type: "adnd2e.used",
  shape: { item: s.text(), name: s.text() },
  describe: ({ name }) => t("adnd2e.change.used", { name }),
  apply(draft, { item: id, name }) {
    const item = itemIn(draft, id);
    const most = item.type === "spell" ? spellData.of(item).memorised : abilityData.of(item).perDay;
    const data = abilityData.of(item);
    if (data.used >= most) refuse("adnd2e.refusal.usedUp", { name });
    data.used += 1;
  },
});

export const refreshed = defineChange({
  type: "adnd2e.refreshed",
  shape: {},
  describe: () => t("adnd2e.change.refreshed"),
  apply(draft) {
    for (const item of dailyItems(draft)) abilityData.of(item).used = 0;
  },
});

export const napped = defineChange({
  type: "adnd2e.napped",
  shape: { napped: s.bool() },
  apply(draft, data) {
    actorData.of(draft).napped = data.napped;
  },
});

/** Spells and abilities that have been used since their owner last slept. */
export function dailyItems({ items }: { items: readonly Item[] }): Item[] {
  return items.filter((item) => (item.type === "spell" || item.type === "ability") && abilityData.of(item).used > 0);
}

export const spellPoints = defineChange({
  type: "adnd2e.spellPoints",
  shape: { amount: s.int() },
  describe: ({ amount }) => t("adnd2e.change.spellPoints", { amount: signed(amount) }),
  apply(draft, { amount }) {
    const data = actorData.of(draft);
    if (data.spellPoints + amount < 0) refuse("adnd2e.refusal.spellPoints", { cost: -amount });
    data.spellPoints = Math.min(data.spellPoints + amount, Math.max(data.spellPoints, data.mostSpellPoints));
  },
});

export const studied = defineChange({
  type: "adnd2e.studied",
  shape: { item: s.text(), from: spellData.shape.study, to: spellData.shape.study, hours: s.int(0, { min: 0 }) },
  describe: ({ hours }) => t("adnd2e.change.studied", { hours }),
  apply(draft, { item, from, to, hours }) {
    const spell = spellData.of(itemIn(draft, item));
    if (spell.study !== from) moved(draft);
    spell.study = to;
    actorData.of(draft).hoursStudied += hours;
  },
});

export const mastered = defineChange({
  type: "adnd2e.mastered",
  shape: { weapon: s.text(), rank: s.int(1, { min: 1, max: 4 }), cost: s.int(0, { min: 0 }) },
  describe: ({ rank, cost }) => t("adnd2e.change.mastered", { rank: rankName(rank), cost }),
  apply(draft, { weapon, rank, cost }) {
    const data = actorData.of(draft);
    if (rankWith(draft, weapon) !== rank - 1) moved(draft);
    if (data.points < cost) refuse("adnd2e.refusal.points", { cost });
    data.points -= cost;
    data.masteries = [...data.masteries.filter((each) => each.weapon !== weapon), { weapon, rank }];
  },
});

export const levelGained = defineChange({
  type: "adnd2e.level",
  shape: { item: s.text(), level: s.int(2, { min: 2, max: 99 }), rolled: s.int(), gained: s.int(), share: s.int() },
  describe: ({ gained, share }) => t("adnd2e.change.level", { gained, points: pointsText(share) }),
  apply(draft, { item, level, rolled, gained, share }, gameState) {
    mustLive(draft, gameState);
    const classItem = classData.of(itemIn(draft, item));
    const data = actorData.of(draft);
    if (classItem.level !== level - 1) moved(draft);
    classItem.level = level;
    draft.system.hp.max += rolled;
    draft.system.hp.value += gained;
    Object.assign(data, plusSixtieths(data, share));
  },
});

export const converted = defineChange({
  type: "adnd2e.converted",
  shape: {
    figures: s.object(CONVERTED_FIGURES),
    kinds: s.list(s.text()),
    attacks: s.list(s.object({ item: s.text(), ...CONVERTED_ATTACK })),
  },
  describe: () => t("adnd2e.change.converted"),
  apply(draft, { figures, kinds, attacks }) {
    Object.assign(actorData.of(draft), figures, { converted: true });
    draft.system.kinds = kinds;
    for (const { item, ...own } of attacks) Object.assign(weaponData.of(itemIn(draft, item)), own);
  },
});

export const gold = defineChange({
  type: "adnd2e.gold",
  shape: { amount: s.number() },
  describe: ({ amount }) => t("adnd2e.change.gold", { amount: signed(amount) }),
  apply(draft, { amount }) {
    const data = actorData.of(draft);
    if (data.gold + amount < 0) refuse("adnd2e.refusal.gold", { name: draft.creature.name, amount: -amount });
    data.gold += amount;
  },
});

export const raiseScore = defineRaise({
  type: "adnd2e.raiseScore",
  scores: SCORES,
  of: (draft) => actorData.of(draft).scores,
  describe: (score) => t("adnd2e.change.score", { score: nameOf(score) }),
  atMost: (score) => t("adnd2e.refusal.scoreAtMost", { score: nameOf(score) }),
});

export const changes = [
  ...[skins, madeWhole, usedOnce, refreshed, napped],
  ...[spellPoints, studied, mastered, levelGained, converted, gold, raiseScore],
];
