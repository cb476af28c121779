import { defineChange } from "../../engine/change";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { part, sum, type Sum } from "../../engine/parts";
import type { Purse } from "../../engine/rule-module";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { henchmenOf, isPresent, liegeOf, termsOf } from "../../features/party/data";
import { isDead } from "../../mechanics/hit-points/fallen";
import { BOOSTS, tempoData } from "./data";
import { startingPoints, tempoOf } from "./score";

export const RULE = "house-rules/tempo/action-points";

export const spendPoint = defineChange({
  type: "tempo.spend",
  shape: {},
  describe: () => t("tempo.change.spend"),
  apply(draft) {
    const state = tempoData.of(draft);
    if (state.points < 1) refuse("tempo.refusal.noPoints", { name: draft.creature.name });
    state.points--;
  },
});

/** Pays for something that only a GM can take back, and so only a GM gives it back. */
export const spendForGood = defineChange({ ...spendPoint, type: "tempo.spendForGood", gmUndoes: true });

const gainPoint = defineChange({
  type: "tempo.gain",
  shape: {},
  describe: () => t("tempo.change.gain"),
  apply(draft) {
    tempoData.of(draft).points++;
  },
});

const setPoints = defineChange({
  type: "tempo.refill",
  shape: { points: tempoData.shape.points },
  describe: ({ points }) => t("tempo.change.refill", { points }),
  apply(draft, { points }) {
    tempoData.of(draft).points = points;
  },
});

/** Fixes the Tempo for a quest, which uses up any head start, or lets it go at the end. */
export const holdTempo = defineChange({
  type: "tempo.hold",
  shape: { held: tempoData.shape.held },
  apply(draft, { held }) {
    Object.assign(tempoData.of(draft), { held, boosts: [] }, held === null ? {} : { headStart: 0 });
  },
});

export const chooseTempo = defineChange({
  type: "tempo.choose",
  shape: { chosen: tempoData.shape.chosen },
  describe: ({ chosen }) => t("tempo.change.choose", { tempo: chosen }),
  apply(draft, { chosen }) {
    tempoData.of(draft).chosen = chosen;
  },
});

export const giveHeadStart = defineChange({
  type: "tempo.headStart",
  shape: { points: s.int(0, { min: 0, max: 99 }) },
  describe: ({ points }) => t("tempo.change.headStart", { points }),
  apply(draft, { points }) {
    tempoData.of(draft).headStart += points;
  },
});

export const addBoost = defineChange({
  type: "tempo.boost",
  shape: { stat: s.choice(BOOSTS) },
  apply(draft, { stat }) {
    const { boosts } = tempoData.of(draft);
    if (boosts.includes(stat)) refuse("tempo.refusal.boosted", { boost: t(`tempo.boost.${stat}`) });
    boosts.push(stat);
  },
});

export const endBoosts = defineChange({
  type: "tempo.endBoosts",
  shape: {},
  apply(draft) {
    tempoData.of(draft).boosts = [];
  },
});

export const CHANGES = [
  spendPoint,
  spendForGood,
  gainPoint,
  setPoints,
  holdTempo,
  chooseTempo,
  giveHeadStart,
  addBoost,
  endBoosts,
];

const actionPoints: Purse = {
  holds: () => true,
  count: (creature) => tempoData.of(creature).points,
  refill: ({ actor }, points) => Promise.resolve({ changes: [setPoints.on(actor, { points })] }),
  gain: ({ actor }) => Promise.resolve({ changes: [gainPoint.on(actor)] }),
  spend({ actor }) {
    if (tempoData.of(actor).points < 1) refuse("tempo.refusal.noPoints", { name: actor.name });
    return Promise.resolve([spendPoint.on(actor)]);
  },
};

/** What a creature gets from Tempo: Action Points, unless some rule gives it something in their place. */
export function purseOf(creature: Creature, gameState: GameState): Purse {
  return gameState.modules.find(({ purse }) => purse?.holds(creature, gameState))?.purse ?? actionPoints;
}

/** Characters and elite monsters have a pool of their own. Henchmen never do. */
export function hasPool(creature: Creature, gameState: GameState): boolean {
  return (creature.type === "character" || tempoData.of(creature).elite) && !liegeOf(creature, gameState);
}

export function hasActionPoints(creature: Creature, gameState: GameState): boolean {
  return hasPool(creature, gameState) && purseOf(creature, gameState) === actionPoints;
}

export function canSpendPoint(creature: Creature, gameState: GameState): boolean {
  return tempoData.of(creature).points > 0 && hasActionPoints(creature, gameState);
}

/** What a creature would start a quest with, and why. */
export function startingPool(creature: Creature, gameState: GameState): Sum {
  const { henchmen: unlisted, headStart } = tempoData.of(creature);
  const tempo = tempoOf(creature, gameState).total;
  const henchmen =
    unlisted +
    henchmenOf(creature, gameState).filter(
      (each) => isPresent(each) && !isDead(each, gameState) && termsOf(creature, each.uuid).role === "henchman",
    ).length;
  const taken = startingPoints(tempo, henchmen, headStart) - headStart - tempo;
  return sum([part(t("tempo.score"), tempo), part(t("party.henchmen"), taken), part(t("tempo.headStart"), headStart)]);
}
