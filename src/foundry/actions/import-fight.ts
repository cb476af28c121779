import type { Creature } from "../../rules/creature";
import { refuse } from "../../rules/text";
import type { AnyActor } from "../world/creatures";
import { viewOf } from "../world/table";

async function importActor(uuid: string, taken: readonly AnyActor[]): Promise<AnyActor> {
  const known = game.actors.find((actor) => actor._stats.compendiumSource === uuid && !taken.includes(actor));
  if (known) return known;
  const source: unknown = await fromUuid(uuid);
  if (!(source instanceof Actor)) refuse("refusal.gone");
  const data = game.actors.fromCompendium(source) as Actor.CreateData;
  const twins = taken.filter((actor) => actor._stats.compendiumSource === uuid).length;
  const name = twins > 0 ? `${source.name} ${twins + 1}` : source.name;
  // Each is its own actor, so that the fight needs no scene and a token placed later shares its wounds.
  const own = { name, prototypeToken: { name, actorLink: true }, _stats: { compendiumSource: uuid } };
  return (
    (await Actor.create(foundry.utils.mergeObject(data as object, own) as Actor.CreateData)) ?? refuse("refusal.gone")
  );
}

/** Brings compendium actors into the world, unless they are there already, and into an encounter that has not begun. */
export async function importFight(uuids: readonly string[]): Promise<Creature[]> {
  const actors: AnyActor[] = [];
  for (const uuid of uuids) actors.push(await importActor(uuid, actors));
  const isFighting = (actor: AnyActor): boolean =>
    Boolean(game.combat?.combatants.some(({ actorId }) => actorId === actor.id));
  if (!actors.every(isFighting)) {
    // Only `activate` turns the tracker away from an encounter that it already shows.
    await (await Combat.create({ combatants: actors.map(({ id }) => ({ actorId: id })) }))?.activate();
  }
  return actors.map(viewOf);
}
