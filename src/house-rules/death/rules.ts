import type { Creature } from "../../rules/creature";
import type { DeathRule } from "../../rules/module";
import { s } from "../../rules/schema";
import { section } from "../../rules/schema/section";
import type { Table } from "../../rules/table";

export const RULE = "house-rules/death/death";

export const deathData = section("death", { aided: s.bool(false, { hidden: true }) });

/** Minus Constitution for a character, and 0 for a monster. */
export function deadAt(creature: Creature, table: Table): number {
  const constitution = creature.type === "character" ? table.ruleset.facts(creature, table).scores.con : undefined;
  return constitution ? -constitution : 0;
}

export const atMinusConstitution: DeathRule = {
  floor: deadAt,
  vitality(creature, table) {
    const { value } = creature.system.hp;
    if (value > 0) return "up";
    return value > deadAt(creature, table) ? "dying" : "dead";
  },
};

export function isBleeding(creature: Creature, table: Table): boolean {
  return atMinusConstitution.vitality(creature, table) === "dying" && !deathData.of(creature).aided;
}
