import type { Host, NewItem } from "../../rules/action";
import type { Creature } from "../../rules/creature";
import { refuse } from "../../rules/text";
import { actorAt, save, type AnyActor } from "../creatures";
import { readSetting, writeSetting } from "../settings";
import { viewOf } from "../table";
import { placeOf } from "../writes/moves";

function owned({ uuid, name }: Creature): AnyActor {
  const actor = actorAt(uuid) ?? refuse("refusal.gone");
  return actor.isOwner ? actor : refuse("refusal.notOwner", { name });
}

async function itemData({ from, ...own }: NewItem): Promise<Item.CreateData> {
  if (!from) return own as Item.CreateData;
  const item: unknown = await fromUuid(from);
  if (!(item instanceof Item)) refuse("refusal.gone");
  return foundry.utils.mergeObject(game.items.fromCompendium(item) as object, own) as Item.CreateData;
}

/** Opens a document's sheet. A journal page opens in its journal. */
export async function openSheet(uuid: string): Promise<void> {
  const found = (await fromUuid(uuid)) ?? refuse("refusal.gone");
  const isPage = found instanceof JournalEntryPage;
  const { sheet } = (isPage ? found.parent : found) as { sheet: { render(options: object): Promise<unknown> } | null };
  await sheet?.render(isPage ? { force: true, pageId: found.id } : { force: true });
}

/** What an action may do to documents outside the write protocol. */
export const documents: Pick<
  Host,
  | "addItems"
  | "removeItems"
  | "edit"
  | "createActors"
  | "setWorld"
  | "openSheet"
  | "passTurn"
  | "rollInitiative"
  | "setInitiative"
> = {
  openSheet,

  async passTurn() {
    const { combat } = game;
    if (!combat) return;
    if (!game.user.isGM && !(combat.started && combat.combatant?.isOwner)) refuse("refusal.gmOnly");
    await (combat.started ? combat.nextTurn() : combat.startCombat());
  },

  async rollInitiative() {
    await game.combat?.rollAll();
  },

  async setInitiative(id, initiative) {
    const place = placeOf({ of: "fighter", id }) ?? refuse("refusal.gone");
    await (place.mayEdit(game.user) ? place.edit({ initiative }) : refuse("refusal.gmOnly"));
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
    const { name } = data;
    if (name === undefined || actor.isToken) return save(actor, data);
    // Cards speak in the token's name, so a token that is not in disguise is renamed with its actor.
    const namesakes = actor.getActiveTokens(true, true).filter((token) => token.name === actor.name);
    await save(actor, actor.prototypeToken.name === actor.name ? { ...data, prototypeToken: { name } } : data);
    for (const token of namesakes) await token.update({ name });
  },

  async createActors(actors) {
    if (!game.user.can("ACTOR_CREATE")) refuse("refusal.cannotCreate");
    const data = await Promise.all(
      actors.map(async ({ items = [], ...actor }) => ({ ...actor, items: await Promise.all(items.map(itemData)) })),
    );
    return (await Actor.createDocuments(data as Actor.CreateData[])).map(viewOf);
  },

  async setWorld({ id }, values) {
    if (!game.user.isGM) refuse("refusal.gmOnly");
    await writeSetting(`${id}.state`, { ...(readSetting(`${id}.state`) as object), ...values });
  },
};
