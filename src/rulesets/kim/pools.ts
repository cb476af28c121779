import { hasPool } from "../../house-rules/tempo/points";
import type { Creature } from "../../rules/creature";
import { uses, type Table } from "../../rules/table";
import { POOLS, type Pool } from "./rules/points";

/** Luck and Block, unless Tempo gives the creature Action Points or cards: nobody has both. What is stored is kept meanwhile. */
export function poolsOf(creature: Creature, table: Table): readonly Pool[] {
  return uses(table, "tempo") && hasPool(creature, table) ? [] : POOLS;
}
