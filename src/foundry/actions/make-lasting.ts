import type { Creature } from "../../engine/creature";
import { refuse } from "../../engine/text";
import { actorAt, nameOf, save, type AnyActor } from "../world/creatures";
import { viewOf } from "../world/game-state";

function linkedAlly(): { actorLink: true; disposition: number } {
  return { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
}

/** A new actor in the sidebar that is this one as it stands now. A token's is linked to it. */
async function ownSheet(actor: AnyActor): Promise<AnyActor> {
  const { token } = actor;
  const name = nameOf(actor);
  if (!game.user.isGM) refuse("party.refusal.needsGM", { name });
  const { _stats: _, ...source } = actor.toObject();
  const look = token ? { texture: { src: token.texture.src } } : {};
  const data = foundry.utils.mergeObject(source as object, {
    name,
    prototypeToken: { name, ...look, ...linkedAlly() },
  });
  const made = (await Actor.create(data as Actor.CreateData)) ?? refuse("refusal.gone");
  if (!token) return made;
  await save(token, { actorId: made.id, ...linkedAlly() });
  for (const { combatants } of game.combats) {
    for (const combatant of combatants.filter((each) => each.token === token))
      await save(combatant, { actorId: made.id });
  }
  return made;
}

/** Makes a creature one actor wherever its tokens stand, so that it outlasts any of them. A stock monster is copied. */
export async function makeLasting({ uuid }: Creature): Promise<Creature> {
  const actor = actorAt(uuid) ?? refuse("refusal.gone");
  if (actor.isToken) return viewOf(await ownSheet(actor));
  const tokens = actor.getDependentTokens();
  const isLinked = actor.prototypeToken.actorLink || tokens.some(({ actorLink }) => actorLink);
  if (!isLinked && (tokens.length > 0 || actor._stats.compendiumSource)) {
    return viewOf(await ownSheet((tokens.length === 1 && tokens[0]?.actor) || actor));
  }
  if (actor.type === "monster" || !actor.prototypeToken.actorLink) await save(actor, { prototypeToken: linkedAlly() });
  return viewOf(actor);
}
