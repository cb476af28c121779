import { hasShield, type Creature } from "../../rules/creature";
import type { Table } from "../../rules/table";
import { qualityData, qualityOf, type Standing } from "./data";

/** 1 at first level, then one more at levels 4, 7 and 10. A monster goes by its Hit Dice. */
export function growth(creature: Creature, table: Table): number {
  const level = creature.type === "monster" ? table.ruleset.facts(creature, table).hitDice : creature.system.level;
  return 1 + [4, 7, 10].filter((step) => level >= step).length;
}

/** The bonuses of a creature's Quality, at their present size, whether or not it has Focus. */
export function standingBonuses(creature: Creature, table: Table): Standing[] {
  const quality = qualityOf(creature, table);
  if (!quality) return [];
  const { mounted } = table.ruleset.facts(creature, table);
  return qualityData.of(quality).standing.map((row) => {
    const sizes = [
      row.bonus * (row.grows ? growth(creature, table) : 1),
      hasShield(creature) ? row.withShield : null,
      mounted ? row.whenMounted : null,
    ];
    return { ...row, name: row.name || quality.name, bonus: Math.max(...sizes.filter((size) => size !== null)) };
  });
}
