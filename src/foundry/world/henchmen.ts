import { SYSTEM_ID } from "../../engine/ids";
import { partyData } from "../../features/party/data";
import { ownersToChange } from "../../features/party/henchmen";
import { withErrorNotice } from "../display/notices";
import { mustBeWritable } from "../migration/lock";
import { actorAt, owns, save, type AnyActor } from "./creatures";
import { viewOf } from "./game-state";

/** Whoever plays a liege owns the henchmen, for as long as they serve. The flag records what to give back. */
async function shareHenchmen(): Promise<void> {
  const players = game.users.filter(({ isGM }) => !isGM);
  const masters = new Map<string, string[]>();
  for (const liege of game.actors) {
    for (const uuid of partyData.of(viewOf(liege)).henchmen) {
      masters.set(
        uuid,
        players.filter((user) => owns(user, liege)).map(({ id }) => id),
      );
    }
  }
  for (const actor of game.actors.contents) {
    const lent = actor.getFlag(SYSTEM_ID, "lentTo") ?? [];
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const levels = Object.fromEntries(players.map((user) => [user.id, actor.getUserLevel(user) ?? NONE]));
    const change = ownersToChange({ masters: masters.get(actor.uuid) ?? [], levels, lent, owner: OWNER });
    if (!change) continue;
    mustBeWritable();
    await save(actor, { ownership: change.levels, flags: { [SYSTEM_ID]: { lentTo: change.lent } } });
  }
}

let sharing: Promise<unknown> = Promise.resolve();

/** Only a GM may change ownership, so the GM's client follows every liege, whoever made or undid the change. */
export function followLieges(): void {
  if (game.user.isActiveGM) sharing = sharing.then(() => withErrorNotice(shareHenchmen));
}

/** A duplicate has its original's owners, and would otherwise join the party and claim the same henchmen. */
function setDuplicateAside(actor: AnyActor): void {
  if (!actorAt(actor._stats.duplicateSource ?? undefined)) return;
  actor.updateSource({ system: { party: { away: actor.type === "character", henchmen: [], terms: [] } } });
}

export function watchParty(): void {
  Hooks.on("preCreateActor", setDuplicateAside);
  Hooks.on("deleteActor", followLieges);
  Hooks.on("updateActor", (_actor, changed) => {
    const paths = ["ownership", "==ownership", "system.party.henchmen"];
    if (paths.some((path) => foundry.utils.hasProperty(changed, path))) followLieges();
  });
}
