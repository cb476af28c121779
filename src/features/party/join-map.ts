import type { Context } from "../../engine/action";
import type { Creature } from "../../engine/creature";
import { placed } from "../../mechanics/map/battle-map";
import { destinations } from "../../mechanics/map/destinations";
import { pixelsBetween, type Point } from "../../mechanics/map/plane";

declare module "../../engine/action" {
  interface Host {
    /** For a GM: gives a creature a token on the map in view, with its centre on a point. */
    placeToken(creature: Creature, at: Point): Promise<void>;
  }
}

const NEARBY = 20;

/** A newcomer takes the nearest free space to a member who is on the map in view. */
export async function joinOnMap({ gameState, host }: Context, newcomer: Creature, member: Creature): Promise<void> {
  const here = placed(gameState, member);
  if (!here || !gameState.isGM || here.map.tokenOf(newcomer) || host.mapInView()?.id !== here.map.id) return;
  const { map, token } = here;
  const [, ...free] = destinations(map, token, NEARBY);
  const [nearest = token] = free.toSorted((a, b) => pixelsBetween(a, token) - pixelsBetween(b, token));
  await host.placeToken(newcomer, nearest);
}
