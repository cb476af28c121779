import { equippedOf, itemsOf, type Creature, type Item } from "../../engine/creature";
import { changeDice, fillFacts } from "../../engine/dice/formula";
import { rollData } from "../../engine/dice/roll-data";
import type { GameState } from "../../engine/game-state";
import { part, type Part } from "../../engine/parts";
import { refuse, t } from "../../engine/text";
import { declareAttack, type Attack } from "../../mechanics/attack/attack";
import { magicPart } from "../../mechanics/inventory/unidentified";
import { feetApart } from "../../mechanics/map/distance";
import { isHelpless } from "./death";
import { isFlatFooted } from "./defense";
import { flanks, isInMelee } from "./line/places";
import { kimActor, kimClass, kimWeapon } from "./model";
import { convertedThreat, flareDiceLeft, UNSKILLED } from "./rules/criticals";
import { iterativeAttacks } from "./rules/progressions";
import { resized } from "./rules/sizes";
import { abilityPart, adjustment, baseOf, basePart, modsOf, situationPart, sizePart, sizeStep } from "./stats";
import { hasFeat, isProficient } from "./traits";

const MOST_INCREMENTS = 10;
/** A weak arm draws these poorly, though a strong one gains nothing. */
const BOWS = ["longbow", "shortbow"];

export interface Manner {
  /** Which of the round's attacks this is, from 0. */
  swing?: number;
  thrown?: boolean;
  charge?: boolean;
  opportunity?: boolean;
  subdue?: boolean;
  /** In feet. */
  distance?: number;
  modifier?: number;
}

export function isRanged(weapon: Item<"weapon">, { thrown }: Manner = {}): boolean {
  return Boolean(thrown) || weapon.system.tags.includes("missile");
}

/** The weapon with this id, or else the first in hand. */
export function weaponOf(creature: Creature, id: string, { melee = false } = {}): Item<"weapon"> | undefined {
  const owned = itemsOf(creature, "weapon").filter(({ system }) => system.quantity > 0);
  if (id) return owned.find((weapon) => weapon.id === id || weapon.system.identifier === id);
  return equippedOf(creature, "weapon").find((weapon) => !(melee && isRanged(weapon)));
}

export function naturalWeapons(creature: Creature): Item<"weapon">[] {
  return equippedOf(creature, "weapon").filter(({ system }) => system.tags.includes("natural"));
}

export function threatOf(weapon: Item<"weapon">): number {
  const { threatFrom, multiplier } = kimWeapon.of(weapon);
  return convertedThreat(threatFrom, multiplier);
}

export function diceOf(wielder: Creature, weapon: Item<"weapon">): string {
  const formula = fillFacts(weapon.system.damage, rollData(wielder));
  const steps = kimWeapon.of(weapon).sized ? sizeStep(wielder) : 0;
  return steps === 0 ? formula : changeDice(formula, (count, faces) => resized(`${count}d${faces}`, steps));
}

export function longestRange(weapon: Item<"weapon">): number {
  return kimWeapon.of(weapon).increment * MOST_INCREMENTS;
}

/** What each of a round's attacks takes off the first. Claws and teeth get no more attacks from a high BAB. */
export function swingsOf(creature: Creature, weapon: Item<"weapon">): number[] {
  const { strikes, secondary } = kimWeapon.of(weapon);
  if (weapon.system.tags.includes("natural")) return Array<number>(strikes).fill(secondary ? -5 : 0);
  const bab = baseOf(creature, "bab").total;
  return iterativeAttacks(bab).map((bonus) => bonus - bab);
}

export function flareDiceOf(creature: Creature): number {
  const levels = itemsOf(creature, "class").map((item) => (kimClass.of(item).flares ? kimClass.of(item).levels : 0));
  return levels.reduce((dice, level) => dice + Math.ceil(level / 2), kimActor.of(creature).flareDice);
}

function rangePart(weapon: Item<"weapon">, distance: number): Part {
  const { increment } = kimWeapon.of(weapon);
  if (increment === 0) return part(t("kim.part.range"), 0);
  const most = longestRange(weapon);
  if (distance > most) refuse("kim.refusal.outOfRange", { weapon: weapon.name, most });
  return part(t("kim.part.range"), -2 * Math.max(0, Math.ceil(distance / increment) - 1));
}

/** A shot from further than the weapon carries is asked about, and then counts as at its longest. */
function measured(gameState: GameState, attacker: Creature, target: Creature | null, weapon: Item<"weapon">): number {
  return Math.min(feetApart(gameState, attacker, target) ?? 0, longestRange(weapon));
}

/** Both hands, or a creature's one natural weapon, bring half as much Strength again. */
function hasFullForce(attacker: Creature, weapon: Item<"weapon">): boolean {
  if (weapon.system.tags.includes("twoHanded")) return true;
  return (
    weapon.system.tags.includes("natural") &&
    kimWeapon.of(weapon).strikes === 1 &&
    naturalWeapons(attacker).length === 1
  );
}

function strengthToDamage(attacker: Creature, weapon: Item<"weapon">, ranged: boolean): Part {
  const { muscle, secondary } = kimWeapon.of(weapon);
  const { label, value } = abilityPart(attacker, "str");
  if (!muscle) return part(label, BOWS.includes(weapon.system.identifier) ? Math.min(0, value) : 0);
  const share = secondary ? 0.5 : !ranged && hasFullForce(attacker, weapon) ? 1.5 : 1;
  return part(label, value > 0 ? Math.floor(value * share) : value);
}

/** What the target's plight adds to any attack: tags for its armour class, a bonus to hit, and flare dice. */
export function openings(
  gameState: GameState,
  attacker: Creature,
  target: Creature | null,
  ranged: boolean,
): Pick<Attack, "tags" | "hit" | "extraDice"> {
  if (!target) return { tags: [], hit: [], extraDice: [] };
  const helpless = isHelpless(gameState, target);
  const unready = helpless || isFlatFooted(gameState, target);
  const flanking = !ranged && flanks(gameState, attacker, target);
  const flare = unready || flanking ? flareDiceLeft(flareDiceOf(attacker), kimActor.of(target).flareReduction) : 0;
  return {
    tags: unready ? ["flatFooted"] : [],
    hit: [
      part(t("kim.part.flanking"), flanking ? 1 : 0),
      part(t("kim.condition.helpless"), helpless && !ranged ? 4 : 0),
    ],
    extraDice: flare > 0 ? [{ label: t("kim.attack.flare"), formula: `${flare}d6` }] : [],
  };
}

export function intoMelee(gameState: GameState, shooter: Creature, target: Creature | null): Part {
  const hindered = target && isInMelee(gameState, target) && !hasFeat(shooter, "precise-shot");
  return part(t("kim.part.intoMelee"), hindered ? -4 : 0);
}

export function weaponAttack(
  gameState: GameState,
  attacker: Creature,
  target: Creature | null,
  weapon: Item<"weapon">,
  manner: Manner = {},
): Attack {
  const { swing = 0, modifier = 0 } = manner;
  const { light, subdues } = kimWeapon.of(weapon);
  const ranged = isRanged(weapon, manner);
  const thrown = ranged && (Boolean(manner.thrown) || weapon.system.tags.includes("thrown"));
  const { str, dex } = modsOf(attacker);
  const finesse = light && dex > str && hasFeat(attacker, "weapon-finesse");
  const open = openings(gameState, attacker, target, ranged);
  const flags = {
    missile: ranged,
    melee: !ranged,
    thrown,
    opportunity: manner.opportunity,
    nonlethal: subdues || manner.subdue,
  };
  const hit = [
    basePart(attacker, "bab"),
    part(t("kim.part.laterAttack"), swingsOf(attacker, weapon)[swing] ?? 0),
    abilityPart(attacker, ranged || finesse ? "dex" : "str"),
    sizePart(attacker),
    magicPart(t("kim.part.magic"), weapon),
    part(t("kim.part.unskilled"), isProficient(attacker, weapon) ? 0 : UNSKILLED),
    part(t("kim.attack.charge"), manner.charge ? 2 : 0),
    ...(ranged && !thrown ? [intoMelee(gameState, attacker, target)] : []),
    part(t("kim.attack.subdue"), manner.subdue && !subdues ? -4 : 0),
    ...(ranged ? [rangePart(weapon, manner.distance || measured(gameState, attacker, target, weapon))] : []),
    ...open.hit,
    adjustment(attacker, "hit"),
    situationPart(attacker),
    part(t("kim.part.modifier"), modifier),
  ];
  const damage = [
    strengthToDamage(attacker, weapon, ranged),
    magicPart(t("kim.part.magic"), weapon),
    adjustment(attacker, "damage"),
  ];
  return declareAttack(gameState, {
    attacker,
    target,
    weapon,
    tags: [...Object.entries(flags).flatMap(([tag, on]) => (on ? [tag] : [])), ...open.tags],
    hit: hit.filter(({ value }) => value !== 0),
    damage: damage.filter(({ value }) => value !== 0),
    formula: diceOf(attacker, weapon),
    extraDice: open.extraDice,
    threat: threatOf(weapon),
  });
}
