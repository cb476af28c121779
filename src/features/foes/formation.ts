import type { BattleMap, MapToken } from "../../mechanics/map/battle-map";
import { destinations, hasRoom } from "../../mechanics/map/destinations";
import { pixelsBetween, plus, type Point } from "../../mechanics/map/plane";

/** A band spreads no further than this many spaces from where it is put. */
const FURTHEST = 12;

/**
 * A centre for each of some new tokens, given their widths: as near a space as there is room, and never through a wall.
 * Where a room is too small for them all, the rest stand on that space.
 */
export function formation(given: BattleMap, at: Point, widths: readonly number[]): Point[] {
  const { id, grid, bounds, walls } = given;
  // The GM sees hidden tokens, and does not want new ones on top of them.
  const tokens = given.tokens.map((token) => ({ ...token, hidden: false }));
  const map: BattleMap = { id, grid, bounds, walls, tokens, tokenOf: () => null };
  const reach = Math.min(FURTHEST, 1 + widths.reduce((all, width) => all + width, 0)) * grid.feet;
  const open = new Map<number, Point[]>();
  return widths.map((width, index) => {
    // On squares, a token of even width has its centre on a corner.
    const centre = grid.kind === "square" && width % 2 === 0 ? plus(at, { x: 1, y: 1 }, grid.size / 2) : at;
    const shape = { width, height: width, elevation: 0, hidden: false };
    const token: MapToken = { ...centre, ...shape, uuid: String(index), actor: "", name: "" };
    const nearFirst = (a: Point, b: Point): number => pixelsBetween(a, centre) - pixelsBetween(b, centre);
    const places = open.get(width) ?? destinations(map, token, reach).sort(nearFirst);
    open.set(width, places);
    const { x, y } = places.find((place) => hasRoom(map, token, place)) ?? centre;
    tokens.push({ ...token, x, y });
    return { x, y };
  });
}
