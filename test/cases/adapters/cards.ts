import { totalOf } from "../../../src/rules/parts.ts";
import { initial } from "../../../src/rules/schema/index.ts";
import { figuresOf } from "../../../src/house-rules/cards/caster.ts";
import { castingOdds, checkParts, rollCheck, rollRange } from "../../../src/house-rules/cards/casting.ts";
import { readCode, suitOf } from "../../../src/house-rules/cards/deck.ts";
import { rollDuration } from "../../../src/house-rules/cards/duration.ts";
import {
  afterEffectParts,
  afterEffectsOn,
  majorDice,
  tempHitPointsFrom,
} from "../../../src/house-rules/cards/effects.ts";
import { afterSave, casterHealing, rollMajor } from "../../../src/house-rules/cards/major.ts";
import { settings, SPELL } from "../../../src/house-rules/cards/model.ts";
import { componentCost } from "../../../src/house-rules/cards/non-standard.ts";
import { item } from "../../unit/support/pretend.ts";
import type { Adapters } from "../runner.ts";

const defaults = initial(settings.shape);

/** A card with the figures that the compendium gives it. */
function spell({ card, aceHigh = false, state = "upright" }) {
  const code = readCode(card);
  const figures = figuresOf(code, aceHigh, item(`spell-cards/${code.toLowerCase()}`));
  return { ...initial(SPELL), code, suit: suitOf(code), state, ...figures };
}

function caster({ level = 0, intMod = 0, specialty = "", damageTaken = 0, inPlay = [] }) {
  const play = inPlay.map((card) => spell({ card }));
  return { level, intMod, specialty: specialty ?? "", hurt: damageTaken, checkBonus: 0, rangeBonus: 0, play };
}

export default {
  "whitebox.card": (given) => spell(given),
  "whitebox.cast"(given, dice) {
    const attempt = { ...spell(given), ...(given.asOwnSuit && { suit: given.specialty }) };
    return rollCheck(dice, attempt, checkParts(caster(given), attempt));
  },
  "whitebox.castOdds": ({ modifier = 0, difficulty = 0 }) => castingOdds(modifier, difficulty),
  "whitebox.range": async (given, dice) => ({ paces: await rollRange(dice, caster(given), readCode(given.card)) }),
  async "whitebox.majorEffect"(given, dice) {
    const card = spell(given);
    const rolled = await rollMajor(dice, card, majorDice(card, given.level ?? 0));
    return { amount: afterSave(card, rolled, given.saved ?? false), casterHeals: casterHealing(card) };
  },
  "whitebox.afterEffects"(given) {
    const { play, level } = caster(given);
    const effects = afterEffectsOn({ play, gifts: [] }, level);
    const [ac, save, damage] = ["ac", "save", "damage"].map((stat) =>
      totalOf(afterEffectParts(effects, stat, defaults.stacking)),
    );
    return { ac, save, damage, tempHp: tempHitPointsFrom(effects) };
  },
  async "whitebox.upkeep"(given, dice) {
    const card = spell(given);
    const concentration = given.concentration == null ? undefined : [{ label: "", value: given.concentration }];
    return { state: await rollDuration(dice, card, [card, ...caster(given).play], concentration) };
  },
  "whitebox.componentCost": ({ level = 0 }) => ({ gp: componentCost(level, defaults.componentCost) }),
} satisfies Adapters;
