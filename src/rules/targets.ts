import type { Context } from "./action";
import type { Audience } from "./card";
import type { Creature } from "./creature";
import { fighterOf, type Table } from "./table";
import { refuse } from "./text";

/** Whom something is done to. */
export function targetsOrSelected({ targets, selected }: Context): Creature[] {
  return targets.length > 0 ? targets : selected;
}

/** Who makes a roll that is asked of several creatures at once. */
export function selectedOrTargets({ targets, selected }: Context): Creature[] {
  return selected.length > 0 ? selected : targets;
}

/** The creature with this UUID or, given none, the first target. */
export function namedOrTargeted({ table, targets }: Pick<Context, "table" | "targets">, who: string): Creature {
  return (who ? table.creature(who) : targets[0]) ?? refuse("refusal.noTarget");
}

/** Some targets, less the one who acts: a token that targets itself means nothing by it. */
export function besides({ uuid }: { uuid: string }, targets: readonly Creature[]): Creature[] {
  return targets.filter((target) => target.uuid !== uuid);
}

/** Each creature once, where it first appears. */
export function onceEach(creatures: readonly Creature[]): Creature[] {
  return [...new Map(creatures.map((creature) => [creature.uuid, creature])).values()];
}

/** Who may read a line that gives a creature's numbers. A monster's are a secret. */
export function privyTo({ type, uuid }: Creature): Audience {
  return type === "monster" ? { owners: uuid } : "all";
}

export function anyHidden(table: Table, creatures: readonly Creature[]): boolean {
  const unseen = table.fight()?.fighters.filter(({ hidden }) => hidden) ?? [];
  return unseen.some(({ creature }) => creatures.some(({ uuid }) => uuid === creature.uuid));
}

/** On one side of the fight or, outside it, both characters or both monsters. */
export function areAllies(table: Table, one: Creature, other: Creature): boolean {
  const sides = [one, other].map((creature) => fighterOf(table, creature)?.side);
  return sides.includes(undefined) ? one.type === other.type : sides[0] === sides[1];
}
