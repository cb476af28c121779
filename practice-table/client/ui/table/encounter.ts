import { ask } from "../api/panel.ts";
import { el } from "../dom.ts";
import { host, type Combat, type Combatant, type Data, type TokenDoc } from "../host.ts";

export function sceneTokens(): TokenDoc[] {
  return host.canvas.scene ? (host.canvas.tokens?.placeables.map((token) => token.document) ?? []) : [];
}

export function combatantOf(token: TokenDoc): Combatant | undefined {
  return host.game.combat?.combatants.contents.find(({ tokenId }) => tokenId === token.id);
}

export async function createCombat(): Promise<Combat | undefined> {
  return (await host.getDocumentClass("Combat").create({ active: true })) as Combat | undefined;
}

function combatantData(token: TokenDoc): Data {
  return { tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId, hidden: token.hidden };
}

async function enlist(combatants: Data[]): Promise<void> {
  if (combatants.length === 0) return;
  await (host.game.combat ?? (await createCombat()))?.createEmbeddedDocuments("Combatant", combatants);
}

export async function toggleCombat(token: TokenDoc): Promise<void> {
  await (combatantOf(token)?.delete() ?? enlist([combatantData(token)]));
}

/** Offers the tokens that are not yet fighting, already ticked, and then the actors that have no token. */
export async function addCombatants(): Promise<void> {
  const tokens = sceneTokens();
  const fighting = host.game.combat?.combatants.contents.map(({ actor }) => actor) ?? [];
  const absent = host.game.actors.contents.filter(
    (actor) => !fighting.includes(actor) && !tokens.some(({ actorId }) => actorId === actor.id),
  );
  const choices = [
    ...tokens
      .filter((token) => !combatantOf(token))
      .map((token) => ({ name: token.name, data: combatantData(token), checked: !token.hidden })),
    ...absent.map(({ name, id }) => ({ name, data: { actorId: id }, checked: false })),
  ];
  const boxes = choices.map(({ name, checked }, index) =>
    el("label", { class: "checkbox" }, el("input", { type: "checkbox", name: `choice${index}`, checked }), name),
  );
  const list = el("div", { class: "choices" }, ...boxes, boxes.length === 0 && "Everyone is already in the encounter.");
  const answer = await ask("Add Combatants", "Add", list);
  await enlist(choices.filter((_choice, index) => answer?.[`choice${index}`]).map(({ data }) => data));
}
