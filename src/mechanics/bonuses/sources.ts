import { isInUse, type Creature, type Item } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import type { Text } from "../../engine/text";
import type { Scope } from "../facts/facts";
import type { Power } from "../powers/power";
import { rulesData } from "../rules-data";
import type { Bonus } from "./bonus";

/** Something that lends a creature rules: an item, a condition, a lasting effect, or the creature itself. */
export interface Source {
  name: Text;
  bonuses: readonly Bonus[];
  powers?: readonly Power[];
  item?: Item;
  /** The id of the condition that it is. */
  condition?: string;
  /** The id of the lasting effect that it is. */
  lasting?: string;
  /** The UUID of the world's house rule that it is. */
  houseRule?: string;
  /** For one that counts only at times, such as a ward against one side. */
  applies?(scope: Scope): boolean;
}

/** What a caller is looking for. A module with many sources may leave out those that have nothing of the kind. */
export interface Wanted {
  stat?: string;
  trigger?: string;
}

/** Whether some rules have anything of the kind wanted. */
export function offers({ bonuses, powers = [] }: Pick<Source, "bonuses" | "powers">, wanted: Wanted): boolean {
  if (wanted.trigger !== undefined) return powers.some(({ trigger }) => trigger === wanted.trigger);
  if (wanted.stat !== undefined) return bonuses.some(({ stat }) => stat === wanted.stat);
  return bonuses.length + powers.length > 0;
}

declare module "../../engine/rule-module" {
  interface RuleModule {
    /** It runs while the actor is being prepared, so it may read no other creature. */
    sources?(creature: Creature, gameState: GameState, wanted?: Wanted): Source[];
    /** Whether an owned item lends nothing as things stand, such as a class in which there are no levels yet. */
    suppresses?(item: Item, creature: Creature, gameState: GameState): boolean;
  }
}

const ATTACK_STATS = ["hit", "damage"];

/** An item of a type that only a switched-off house rule knows, such as a Quality, lends nothing. */
function counts(item: Item, creature: Creature, gameState: GameState): boolean {
  const { modules } = gameState;
  return (
    modules.some(({ items, itemTypes }) => items?.[item.type] ?? itemTypes?.includes(item.type)) &&
    !modules.some((module) => module.suppresses?.(item, creature, gameState))
  );
}

/** The creature's own rules, and those of its items. A weapon that is put away is listed too, for `lends`. */
export function ownSources(creature: Creature, gameState: GameState, wanted: Wanted = {}): Source[] {
  const items = creature.items.filter(
    (item) =>
      offers(rulesData.of(item), wanted) &&
      (item.type === "weapon" || isInUse(item)) &&
      counts(item, creature, gameState),
  );
  return [
    { name: creature.name, ...rulesData.of(creature) },
    ...items.map((item) => ({ name: item.name, item, ...rulesData.of(item) })),
  ];
}

/** A weapon's bonuses to hit and damage are for its own attacks. Its others count while it is in hand. */
export function lends({ item }: Source, { stat, affects }: Bonus, { situation }: Scope): boolean {
  if (item?.type !== "weapon") return true;
  return affects === "self" && ATTACK_STATS.includes(stat) ? situation.weapon?.id === item.id : isInUse(item);
}

/** In the order of the modules in play. */
export function sourcesOf(creature: Creature, gameState: GameState, wanted?: Wanted): Source[] {
  return gameState.modules.flatMap((module) => module.sources?.(creature, gameState, wanted) ?? []);
}
