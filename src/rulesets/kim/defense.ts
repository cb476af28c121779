import type { Creature } from "../../engine/creature";
import { fighterOf, step, type GameState } from "../../engine/game-state";
import { part, sum, type Sum } from "../../engine/parts";
import type { Situation } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { armorClass, type Harm } from "../../mechanics/attack/attack";
import { vitality } from "../../mechanics/hit-points/hit-points";
import { wornParts } from "../../mechanics/inventory/worn";
import { death, isHelpless } from "./death";
import { lineActor } from "./line/model";
import { kimActor, kimArmor, kimSettings } from "./model";
import { adjustment, modsOf, sizePart, wornBy } from "./stats";

/** The modifier of a Dexterity of 0. */
const MOTIONLESS = -5;

/** Another game's death rule, where the GM has switched one on, brings its own way of dying. */
export function mustStabilise(gameState: GameState, creature: Creature): boolean {
  return (
    step(gameState, "death") === death && vitality(creature, gameState) === "dying" && !kimActor.of(creature).stable
  );
}

/** Whether the next attack finds the creature flat-footed. Only the first of a round does, unless it is surprised. */
export function isFlatFooted(gameState: GameState, creature: Creature): boolean {
  const { acted, attacked, surprised } = lineActor.of(creature);
  const marked = creature.statuses.includes("flatFooted");
  if (!fighterOf(gameState, creature) || !gameState.fight()?.round) return marked;
  if (surprised) return true;
  return attacked === 0 && (marked || !acted || gameState.settings(kimSettings).flatFooted === "everyone");
}

/** The tags "touch" and "flatFooted" take away what they do in 3.5. */
export function acOf(gameState: GameState, creature: Creature, situation: Situation = {}): Sum {
  const { naturalArmor, deflection, cover } = kimActor.of(creature);
  const { tags = [] } = situation;
  const limits = wornBy(creature).map((item) => kimArmor.of(item).maxDex ?? Infinity);
  const dex = isHelpless(gameState, creature) ? MOTIONLESS : modsOf(creature).dex;
  const nimble = Math.min(dex, ...limits, tags.includes("flatFooted") ? 0 : Infinity);
  const solid = [...wornParts(creature), part(t("kim.field.naturalArmor"), naturalArmor, "natural")];
  const own = [
    part(t("kim.part.base"), 10),
    ...(tags.includes("touch") ? [] : solid),
    part(t("kim.short.dex"), nimble, "active"),
    sizePart(creature),
    part(t("kim.field.deflection"), deflection, "force"),
    part(t("kim.field.cover"), cover ? 4 : 0),
    adjustment(creature, "ac"),
  ];
  return sum(armorClass(gameState, creature, own, situation).parts);
}

/** Damage reduction takes something off a weapon's blow, unless the weapon is of the sort that beats it. */
export function reduceDamage(harm: Harm): void {
  const { victim, tags } = harm;
  const { damageReduction, beatenBy } = kimActor.of(victim);
  const amount = tags.includes("weapon") && !tags.includes(beatenBy) ? Math.min(harm.amount, damageReduction) : 0;
  if (amount > 0) harm.lines.push({ text: t("kim.attack.reduced", { name: victim.name, amount }) });
  harm.amount -= amount;
}
