import { isOnMap, openTokens, type BattleMap, type MapToken } from "./battle-map";
import { spacesOf } from "./distance";
import { diagonalLength, neighbours, pixelsOf } from "./grid";
import { latticeOf } from "./paths";
import { keyOf, minus, pixelsBetween, plus, type Point } from "./plane";
import { isClear, wallsAround } from "./walls";

/** Whether a token could stand with its centre on a point. Hidden tokens are left out, so that none is given away. */
export function hasRoom(map: BattleMap, token: MapToken, at: Point): boolean {
  const { grid } = map;
  const own = spacesOf(grid, { ...token, ...at });
  const widest = ({ width, height }: MapToken): number => Math.max(1, width, height) * grid.size;
  return !openTokens(map).some(
    (other) =>
      other.uuid !== token.uuid &&
      other.elevation === token.elevation &&
      pixelsBetween(other, at) < widest(other) + widest(token) &&
      spacesOf(grid, other).some((theirs) => own.some((mine) => pixelsBetween(mine, theirs) < grid.size * 0.9)),
  );
}

interface Route {
  at: Point;
  straight: number;
  diagonal: number;
}

/** Where a token's centre can go in so many feet, around walls, and have room to stand. Its own place comes first. */
export function destinations(map: BattleMap, token: MapToken, feet: number): Point[] {
  const lattice = latticeOf(map.grid, token);
  const { size } = lattice;
  const near = wallsAround(map, token, pixelsOf(lattice, feet) + (Math.max(token.width, token.height) + 1) * size);
  const large = Math.max(token.width, token.height) > 1;
  const parts = large ? spacesOf(map.grid, token).map((space) => minus(space, token)) : [];
  const passes = (from: Point, to: Point): boolean =>
    isOnMap(map, to) &&
    isClear(near, from, to, "move") &&
    parts.every(
      (part) => isClear(near, plus(from, part), plus(to, part), "move") && isClear(near, to, plus(to, part), "move"),
    );
  const lengthOf = ({ straight, diagonal }: Route): number => straight + diagonalLength(lattice, diagonal);
  // Diagonals that alternate are compared by their average, which keeps the better of two routes that now cost the same.
  const rank = ({ straight, diagonal }: Route): number => straight + diagonalLength(lattice, diagonal * 2) / 2;

  const start = { at: lattice.origin, straight: 0, diagonal: 0 };
  const best = new Map([[keyOf(start.at), start]]);
  const open: Route[] = [start];
  for (const route of open) {
    if (best.get(keyOf(route.at)) !== route) continue;
    for (const at of neighbours(lattice, route.at)) {
      const slants = Number(pixelsBetween(at, route.at) > size * 1.2);
      if (slants && lattice.kind === "square" && lattice.diagonals === "forbidden") continue;
      const next = { at, straight: route.straight + 1 - slants, diagonal: route.diagonal + slants };
      const known = best.get(keyOf(at));
      if (lengthOf(next) * lattice.feet > feet + 0.01 || (known && rank(known) <= rank(next) + 1e-6)) continue;
      if (!passes(route.at, at)) continue;
      best.set(keyOf(at), next);
      open.push(next);
    }
  }
  return [...best.values()].map(({ at }) => at).filter((at, index) => index === 0 || hasRoom(map, token, at));
}
