import type { Creature, Item } from "../creature";
import { parseFormula, writeFormula } from "../dice/formula";
import { routine } from "../modules/bestiary/sections";
import { sum, type Sum } from "../parts";
import type { Table } from "../table";
import { besides } from "../targets";
import { signed, type Text } from "../text";
import type { SheetView } from "../view";
import { chanceToHit, type Attack } from "./attack";

/** How a game declares an attack, and what it calls one made with no weapon. */
export interface AttackRules {
  declare: (table: Table, attacker: Creature, weapon: Item<"weapon">, target: Creature | null) => Attack;
  armorAgainst: (attack: Attack, table: Table) => number | null;
  bare: Text;
}

export interface AttackRow {
  item: Item<"weapon">;
  name: Text;
  /** Null for a single attack. */
  count: number | null;
  hit: Sum;
  /** Null unless this user may know the target's armour class, which the odds would give away. */
  odds: { chance: number; name: string } | null;
}

/** What a weapon's row on a sheet says of hitting the user's target. The game adds its damage from `attack`. */
export function attackRow(
  { actor, table }: SheetView,
  weapon: Item<"weapon">,
  { declare, armorAgainst, bare }: AttackRules,
): { attack: Attack; row: AttackRow } {
  const target = besides(actor, table.targets())[0] ?? null;
  const attack = declare(table, actor, weapon, target);
  const ac = target && table.knows(target) ? armorAgainst(attack, table) : null;
  const { count } = routine.of(weapon);
  const row = {
    item: weapon,
    name: weapon.id ? weapon.name : bare,
    count: count > 1 ? count : null,
    hit: sum(attack.hit),
    odds: target && ac !== null ? { chance: chanceToHit(table, attack, ac), name: target.name } : null,
  };
  return { attack, row };
}

/** The dice, then every plain number as one: a strong arm makes a dagger's 1d6-1 into 1d6. Bad dice are refused. */
export function damageText(formulas: readonly string[], bonus: number): string {
  const terms = formulas.flatMap(parseFormula);
  const flat = terms.reduce((all, { count, times }) => (count === 0 ? all + times : all), bonus);
  const dice = writeFormula(terms.filter(({ count }) => count > 0)).replaceAll(" ", "");
  return dice ? dice + (flat ? signed(flat) : "") : String(Math.max(1, flat));
}
