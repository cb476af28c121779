import type { ActorContext } from "../../rules/action";
import { type Creature, findItem, type Item, type ItemType } from "../../rules/creature";
import { refuse } from "../../rules/text";
import { declaredItem } from "./initiative";

/** An owned item by its id, identifier or name. */
export function ownedItem<Type extends ItemType>(creature: Creature, type: Type, given: string): Item<Type> {
  const found = findItem(creature, type, given);
  return found ?? refuse("adnd2e.refusal.noSuchItem", { name: creature.name, item: given });
}

/** What a creature did last sets its next initiative. No card records this, so that it never stands in the way of an Undo. */
export async function remember({ actor, host }: ActorContext, action: string): Promise<void> {
  if ((declaredItem(actor)?.id ?? "other") !== action) await host.edit(actor, { system: { adnd2e: { action } } });
}
