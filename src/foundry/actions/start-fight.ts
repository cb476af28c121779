import { type Point } from "../../mechanics/map/plane";
import type { Creature } from "../../engine/creature";
import { SYSTEM_ID } from "../../engine/ids";
import { refuse } from "../../engine/text";
import type { Monster } from "../../features/foes/bands";
import type { Arrival } from "../../features/foes/start";
import { onViewedLevel } from "../compat";
import { actorAt, combatantOf, type AnyActor } from "../world/creatures";
import { gameState } from "../world/game-state";
import { cornerFor, mapFor, tokenAt, type AnyToken } from "../world/map";
import { importActor } from "./import-fight";
import { editedActor } from "./library";

/** A copy that was made for a fight without tokens is one individual, and no pattern for more. */
function isPattern(actor: AnyActor): boolean {
  const isCopy = actor.prototypeToken.actorLink && Boolean(actor._stats.compendiumSource);
  return actor.type === "monster" && !actor.hasPlayerOwner && !isCopy;
}

export async function monsters(): Promise<Monster[]> {
  const { id, borrows = [] } = gameState.ruleset;
  const rank = ({ collection }: { collection: string }): number => {
    const own = [id, ...borrows].findIndex((each) => collection.startsWith(`${SYSTEM_ID}.${each}-`));
    return own >= 0 ? own : collection.startsWith(`${SYSTEM_ID}.`) ? 200 : 100;
  };
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor").sort((a, b) => rank(a) - rank(b));
  const packed = await Promise.all(
    packs.map(async (pack) => {
      const index = (await pack.getIndex()) as Iterable<{ _id: string; name: string; type?: string }>;
      return [...index].flatMap(({ _id, name, type }) => (type === "monster" ? { uuid: pack.getUuid(_id), name } : []));
    }),
  );
  const named = ({ uuid, name }: AnyActor): Monster => ({ uuid, name });
  const others = game.actors.filter((actor) => !isPattern(actor) && !actor.hasPlayerOwner);
  return [...game.actors.filter(isPattern).map(named), ...packed.flat(), ...others.map(named)];
}

export async function tokenWidth(uuid: string): Promise<number> {
  return (await editedActor(uuid))?.prototypeToken.width ?? 1;
}

/** A token needs an actor in the world. A compendium's is imported once, as dragging it to the map would. */
async function worldActor(uuid: string): Promise<AnyActor> {
  const actor = (await editedActor(uuid)) ?? refuse("refusal.gone");
  if (!actor.pack) return actor;
  return (await Actor.create(game.actors.fromCompendium(actor) as Actor.CreateData)) ?? refuse("refusal.gone");
}

async function placeTokens(foes: readonly Arrival[]): Promise<AnyToken[]> {
  const scene = canvas.scene ?? refuse("map.noScene");
  const data: object[] = [];
  for (const { uuid, at = { x: 0, y: 0 } } of foes) {
    const actor = await worldActor(uuid);
    const alike = foes.filter((foe) => foe.uuid === uuid).length;
    const earlier = foes.slice(0, data.length).filter((foe) => foe.uuid === uuid).length;
    const number = 1 + earlier + scene.tokens.filter(({ actorId }) => actorId === actor.id).length;
    const { name, actorLink } = actor.prototypeToken;
    // Several tokens of one linked actor would share their wounds.
    const isOne = actorLink && alike === 1;
    const own = { actorLink: isOne, name: isOne || (alike === 1 && number === 1) ? name : `${name} ${number}` };
    const token = await actor.getTokenDocument({ ...own, ...onViewedLevel() }, { parent: scene });
    data.push({ ...token.toObject(), ...own, ...cornerFor(token, at) });
  }
  return scene.createEmbeddedDocuments("Token", data as TokenDocument.CreateData[]);
}

export async function placeToken({ uuid }: Creature, at: Point): Promise<void> {
  await placeTokens([{ uuid, at }]);
}

/** Without tokens, each foe needs an actor of its own. */
async function ownActors(foes: readonly Arrival[]): Promise<AnyActor[]> {
  const taken = game.combats.contents.flatMap(({ combatants }) =>
    combatants.contents.flatMap(({ actor }) => actor ?? []),
  );
  const actors: AnyActor[] = [];
  for (const { uuid } of foes) {
    const named = actorAt(uuid);
    const isFree = named && !named.pack && named.prototypeToken.actorLink && ![...taken, ...actors].includes(named);
    actors.push(isFree ? named : await importActor(uuid, [...taken, ...actors]));
  }
  return actors;
}

function combatantFor({ id, parent, actorId, hidden }: AnyToken): object {
  return { tokenId: id, sceneId: parent?.id, actorId, hidden };
}

export async function startFight(foes: readonly Arrival[], party: readonly Creature[]): Promise<void> {
  const joining = foes.some(({ at }) => at)
    ? (await placeTokens(foes)).map(combatantFor)
    : (await ownActors(foes)).map(({ id }) => ({ actorId: id }));
  const shown = game.combat;
  // Reinforcements draw in nobody else.
  for (const member of shown?.started ? [] : party) {
    const actor = actorAt(member.uuid);
    if (!actor || (shown && combatantOf(actor, shown))) continue;
    const token = tokenAt(mapFor(member)?.tokenOf(member)?.uuid ?? "");
    joining.push(token ? combatantFor(token) : { actorId: actor.id });
  }
  const combatants = joining as Combatant.CreateData[];
  const combat = shown ?? (await Combat.create({ combatants })) ?? refuse("refusal.gone");
  await (shown ? shown.createEmbeddedDocuments("Combatant", combatants) : combat.activate());
  if (!combat.started) await combat.startCombat();
}
