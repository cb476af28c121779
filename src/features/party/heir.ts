import { setAway } from "./data";
import { joinOnMap } from "./join-map";
import type { Context } from "../../engine/action";
import { joinEntries, type ChatCard } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { icon } from "../../engine/ids";
import { s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { upkeepOfAll, withFinalDice } from "../../engine/upkeep";
import { withWorldEdits } from "../../engine/writes/world-edits";
import { isDead } from "../../mechanics/hit-points/fallen";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { handOverAll } from "../inventory/transfer";
import { liegeOf, partyData, presentMembers, questState, termsOf } from "./data";
import { setHenchman } from "./henchmen";
import { marchingOrder } from "./order";
import { setTerms } from "./terms";

/** Any living character that no other player has: a new one, a spare one, or the dead one's own henchman. */
function heirsTo({ host, gameState }: Context, dead: Creature): Creature[] {
  const others = host.players().filter(({ owns }) => !owns.includes(dead.uuid));
  const isFree = (each: Creature): boolean =>
    !others.some(({ owns }) => owns.includes(each.uuid)) && (liegeOf(each, gameState) ?? dead).uuid === dead.uuid;
  return host.characters().filter((each) => !isDead(each, gameState) && isFree(each));
}

/** An heir takes over a dead character's player, gear, followers and place in the line. Undo leaves only the player and the token. */
export async function passToHeir(given: Context, args: { dead: string; heir: string }): Promise<ChatCard> {
  const { gameState, host } = given;
  const dead = gameState.creature(args.dead) ?? refuse("refusal.gone");
  if (!isDead(dead, gameState)) refuse("party.refusal.alive", { name: dead.name });
  const heirs = heirsTo(given, dead);
  if (heirs.length === 0) refuse("party.refusal.noHeir");
  const title = t("party.heirOf", { name: dead.name });
  const fields = { heir: s.pick(optionsByUuid(heirs), undefined, { label: t("party.heir") }) };
  const chosen = args.heir || (await given.ask({ title, intro: t("party.heirIntro"), fields })).heir;
  const heir = heirs.find(({ uuid }) => uuid === chosen) ?? refuse("party.refusal.noHeir");

  const isNew = !presentMembers(gameState).some(({ uuid }) => uuid === heir.uuid);
  const goods = await handOverAll(given, dead, heir);
  const followers = partyData.of(dead).henchmen.flatMap((uuid) => {
    const name = gameState.creature(uuid)?.name ?? "";
    const leaves = setHenchman.on(dead, { uuid, name, serves: false });
    if (uuid === heir.uuid || !name) return [leaves];
    return [leaves, setHenchman.on(heir, { uuid, name }), setTerms.on(heir, { ...termsOf(dead, uuid), name })];
  });
  const changes = [...followers, setAway.on(dead, { away: true }), setAway.on(heir, { away: false })];
  const line = marchingOrder(gameState).flatMap(({ uuid }) =>
    uuid === heir.uuid ? [] : uuid === dead.uuid ? [heir.uuid, uuid] : [uuid],
  );
  for (const { id, owns } of host.players()) if (owns.includes(dead.uuid)) await host.giveCharacter(heir, id, dead);
  await joinOnMap(given, heir, dead);
  return withWorldEdits(given, async (context) => {
    await context.host.setWorld(questState, { order: line });
    // Someone who joins in the middle of a quest gets what the others got at its start.
    const start =
      isNew && gameState.world(questState).underway
        ? await upkeepOfAll(withFinalDice(context), "questStart", [heir])
        : null;
    const said = { lines: [{ text: t("party.takesOver", { name: heir.name, dead: dead.name }) }] };
    return { title, img: icon("tombstone"), only: "all", ...joinEntries([said, goods, { changes }, start]) };
  });
}
