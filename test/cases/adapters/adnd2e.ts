import { stack } from "../../../src/house-rules/stack-armor/index.ts";
import { declareAttack, rollToHit } from "../../../src/rules/combat/attack.ts";
import { part, totalOf } from "../../../src/rules/parts.ts";
import { wornParts } from "../../../src/rules/combat/worn.ts";
import { wrestle } from "../../../src/rulesets/adnd2e/arm-wrestling.ts";
import { fists } from "../../../src/rulesets/adnd2e/attack/declare.ts";
import { quickdraw } from "../../../src/rulesets/adnd2e/attack/rates.ts";
import { PUMMEL_DIE, threatensKnockdown } from "../../../src/rulesets/adnd2e/attack/sizes.ts";
import { perception } from "../../../src/rulesets/adnd2e/character.ts";
import { tryThiefSkill } from "../../../src/rulesets/adnd2e/checks.ts";
import { adnd2e } from "../../../src/rulesets/adnd2e/index.ts";
import { rollInitiative } from "../../../src/rulesets/adnd2e/initiative.ts";
import { meteorDamage } from "../../../src/rulesets/adnd2e/magic/effects.ts";
import { masteryCost, RANKS, threatOf } from "../../../src/rulesets/adnd2e/mastery.ts";
import { dexterityPart, flipped, thac0Part } from "../../../src/rulesets/adnd2e/numbers.ts";
import { thac0For } from "../../../src/rulesets/adnd2e/tables.ts";
import { item, pretend } from "../../unit/support/pretend.ts";
import type { Adapters } from "../runner.ts";

function strength(written) {
  const [score, percentile] = String(written).split("/");
  return { score: Number(score), exceptional: percentile === "00" ? 100 : Number(percentile ?? 0) };
}

export default {
  async "adnd2e.attack"({ thac0 = 0, ac = 0, bonus = 0, highMaster = false, paralysisSave = 0 }, dice) {
    const game = pretend(adnd2e);
    const attacker = game.add({ system: { adnd2e: { saves: { paralysis: paralysisSave } } } });
    const attack = declareAttack(game.table, {
      attacker,
      target: null,
      weapon: fists(attacker),
      hit: [thac0Part(thac0), part("", bonus)],
      threat: threatOf(highMaster ? RANKS.highMaster : 0),
    });
    const { hit, critical, fumble } = await rollToHit(game.context(attacker, { dice }), attack, flipped(ac), true);
    return { result: fumble ? "fumble" : critical ? "critical" : hit ? "hit" : "miss" };
  },
  "adnd2e.thac0": ({ group, level = 0 }) => ({ thac0: thac0For(group, level) }),
  "adnd2e.initiative": async ({ reaction = 0, speed = 0, faster = 0 }, dice) => ({
    initiative: await rollInitiative(dice, {
      reaction: [part("", -reaction)],
      action: [part("", speed), part("", -faster)],
    }),
  }),
  "adnd2e.armorClass"({
    armor = 0,
    dexterity = 0,
    underwater = false,
    adamantine = false,
    dwarven = false,
    pluses = [],
  }) {
    const wearer = {
      items: [item({ type: "armor", system: { bonus: 10 - armor, stackArmor: { adamantine, dwarven } } })],
    };
    const typed = pluses.map(({ type, value }) => part("", value, type));
    const parts = [part("", 10), ...wornParts(wearer), dexterityPart(dexterity, underwater), ...typed];
    return { ac: flipped(totalOf(stack(parts, wearer))) };
  },
  "adnd2e.quickdraw": ({ attacks = 0, extra = 0 }) => quickdraw(attacks, extra),
  "adnd2e.thiefSkill": async ({ skill = 0 }, dice) => ({ result: await tryThiefSkill(dice, skill) }),
  "adnd2e.knockdown": async ({ die, pummeler, strengthHit = 0, target }, dice) => ({
    threatened: await threatensKnockdown(dice, die ?? PUMMEL_DIE[pummeler], [part("", strengthHit)], target),
  }),
  async "adnd2e.armWrestle"({ a, b }, dice) {
    const { firstWins, positions } = await wrestle(dice, strength(a), strength(b));
    return { winner: firstWins ? "a" : "b", bouts: positions.length };
  },
  "adnd2e.perception": ({ intuition = 0, reason = 0 }) => ({ score: perception(intuition, reason) }),
  "adnd2e.masteryCost": ({ step = 0, singleClassFighter = false }) => ({
    points: masteryCost(step, singleClassFighter),
  }),
  "adnd2e.meteor": ({ damage = 0, fireTaken = 0, impactTaken = 0 }) => ({
    damage: meteorDamage(damage, fireTaken * 100, impactTaken * 100),
  }),
} satisfies Adapters;
