import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import { countingDown, part, sum, type Part, type Sum } from "../../engine/parts";
import type { Situation, Stat } from "../../engine/rule-module";
import { t } from "../../engine/text";
import { armorClass } from "../../mechanics/attack/attack";
import { namedStats } from "../../mechanics/bonuses/stats";
import { hasCondition } from "../../mechanics/conditions/conditions";
import { incapacity } from "../../mechanics/hit-points/fallen";
import { wornParts } from "../../mechanics/inventory/worn";
import { constitutionBonus, nameOf, scoreOf } from "./character";
import { actorData } from "./model";
import { dexterityRow } from "./tables";

const UNARMORED = 10;

/** Turns a descending armour class into an ascending one, a THAC0 into a bonus, and either back again. */
export function flipped(figure: number): number {
  return 20 - figure;
}

/** A descending armour class, with a true minus sign. */
export function acText(ac: number): string {
  return String(ac).replace("-", "−");
}

export function thac0Part(thac0: number): Part {
  return part(t("adnd2e.thac0Of", { thac0 }), flipped(thac0));
}

/** Whoever cannot dodge loses a bonus from Dexterity, but keeps a penalty. */
export function dexterityPart(defence: number, hampered: boolean): Part {
  return { ...part(nameOf("dex"), defence, "active"), struck: hampered && defence > 0 };
}

/** Ascending, as the shared attack wants it. There is no limit either way. */
export function armorClassOf(creature: Creature, gameState: GameState, situation: Situation = {}): Sum {
  const { naturalAc, underwater, freeAction } = actorData.of(creature);
  const hampered =
    hasCondition(creature, "prone") || (underwater && !freeAction) || incapacity(creature, gameState) !== null;
  const own = [
    part(t("adnd2e.base"), UNARMORED),
    part(nameOf("naturalAc"), UNARMORED - naturalAc, "natural"),
    ...wornParts(creature),
    dexterityPart(dexterityRow(scoreOf(creature, "balance")).defence, hampered),
  ];
  return armorClass(gameState, creature, own, situation);
}

/** Armour class as second edition writes it. */
export function descendingAc(creature: Creature, gameState: GameState): Sum {
  return countingDown(part(t("adnd2e.base"), UNARMORED), armorClassOf(creature, gameState).parts.slice(1));
}

export function modifiers(creature: Creature, stat: Stat): Part[] {
  if (stat === "hpMax") return sum([part(nameOf("con"), constitutionBonus(creature))]).parts;
  return sum([part(t("adnd2e.adjustment"), actorData.of(creature).adjust[stat])]).parts;
}

export const stats = namedStats({ initiative: {}, sizePercent: {}, scoreRoll: { rolled: true } });
