import type { Host, NewItem } from "../../engine/action";
import type { Creature } from "../../engine/creature";
import { same } from "../../engine/schema";
import { refuse } from "../../engine/text";
import { phaseOf } from "../combat/phases";
import { upkeepDone } from "../combat/progress";
import { actorAt, save, type AnyActor } from "../world/creatures";
import { viewOf } from "../world/game-state";
import { editWorld } from "../writes/edit-world";
import { draftItem } from "../writes/history";

function owned({ uuid, name }: Creature): AnyActor {
  const actor = actorAt(uuid) ?? refuse("refusal.gone");
  return actor.isOwner ? actor : refuse("refusal.notOwner", { name });
}

/** A token that is not in disguise takes its actor's new name, in which cards speak, and its new picture. */
function likeness(
  actor: AnyActor,
  token: { name: string; texture: { src?: string | null } },
  { name, img }: { name?: string; img?: string },
): object {
  const isPlain = [actor.img, "icons/svg/mystery-man.svg"].includes(token.texture.src ?? actor.img);
  return { ...(name && token.name === actor.name && { name }), ...(img && isPlain && { texture: { src: img } }) };
}

async function itemData({ from, ...own }: NewItem): Promise<Item.CreateData> {
  if (!from) return own.name && own.type ? (own as Item.CreateData) : refuse("refusal.gone");
  const item: unknown = await fromUuid(from);
  if (!(item instanceof Item)) refuse("refusal.gone");
  return foundry.utils.mergeObject(game.items.fromCompendium(item) as object, own) as Item.CreateData;
}

/** What an action may do to documents outside the write protocol. */
export const documents: Pick<
  Host,
  | "newItem"
  | "addItems"
  | "removeItems"
  | "edit"
  | "createActors"
  | "setWorld"
  | "advanceTime"
  | "passTurn"
  | "endPhase"
  | "rollInitiative"
  | "setInitiative"
  | "reorder"
> = {
  async advanceTime(seconds) {
    await game.time.advance(seconds);
  },

  async passTurn() {
    const { combat } = game;
    if (!combat) return;
    if (!game.user.isGM && !(combat.started && combat.combatant?.isOwner)) refuse("refusal.gmOnly");
    await (combat.started ? combat.nextTurn() : combat.startCombat());
  },

  async endPhase() {
    const { combat } = game;
    if (!combat) return;
    const from = phaseOf(combat);
    await upkeepDone();
    if (same(from, phaseOf(combat))) await combat.nextTurn();
  },

  async rollInitiative() {
    await game.combat?.rollAll();
  },

  setInitiative: (id, initiative) => editWorld({ of: "fighter", id }, { initiative }),

  reorder: (initiatives) => editWorld({ of: "order", id: game.combat?.id ?? "" }, initiatives),

  async newItem(given) {
    const { uuid: _, ...item } = draftItem(new Item.implementation(await itemData(given)));
    return { ...item, id: foundry.utils.randomID() };
  },

  async addItems(creature, items) {
    const data = await Promise.all(items.map(itemData));
    const made = data.length > 0 ? await owned(creature).createEmbeddedDocuments("Item", data) : [];
    return made.map(({ id }) => id);
  },

  async removeItems(creature, ids) {
    const actor = owned(creature);
    const present = ids.filter((id) => actor.items.has(id));
    if (present.length > 0) await actor.deleteEmbeddedDocuments("Item", present);
  },

  async edit(creature, data) {
    const actor = owned(creature);
    if (actor.isToken || (data.name ?? data.img) === undefined) return save(actor, data);
    const tokens = actor.getActiveTokens(true, true).map((token) => [token, likeness(actor, token, data)] as const);
    await save(actor, { ...data, prototypeToken: likeness(actor, actor.prototypeToken, data) });
    for (const [token, update] of tokens) if (Object.keys(update).length > 0) await save(token, update);
  },

  async createActors(actors) {
    if (!game.user.can("ACTOR_CREATE")) refuse("refusal.cannotCreate");
    const data = await Promise.all(
      actors.map(async ({ items = [], shared, ...actor }) => ({
        ...actor,
        ...(shared && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } }),
        items: await Promise.all(items.map(itemData)),
      })),
    );
    return (await Actor.createDocuments(data as Actor.CreateData[])).map(viewOf);
  },

  setWorld: ({ id }, values) => editWorld({ of: "world", id }, values),
};
