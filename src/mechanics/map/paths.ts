import { isIn, type Patch } from "./areas";
import type { BattleMap, MapToken } from "./battle-map";
import { spaceAt, type Grid } from "./grid";
import { distinct, keyOf, minus, pixelsBetween, plus, type Point } from "./plane";

/** The lattice on which a token's centre moves, which for a large or unsnapped one is not that of the spaces. */
export function latticeOf(grid: Grid, { x, y }: Point): Grid {
  return { ...grid, origin: { x, y } };
}

/** The places that a token's centre passes on a straight walk, its end included. */
export function stepsAlong(grid: Grid, from: Point, to: Point): Point[] {
  const count = Math.ceil(pixelsBetween(from, to) / (grid.size / 4));
  const lattice = latticeOf(grid, from);
  const points = Array.from({ length: count }, (_, index) => plus(from, minus(to, from), index / count));
  const steps = grid.kind === "gridless" ? points : points.map((point) => spaceAt(lattice, point));
  const between = steps.slice(1).filter((step) => keyOf(step) !== keyOf(from) && pixelsBetween(step, to) > 2);
  return [...distinct(between), to];
}

/**
 * Where a token that walks a straight line first enters a patch, or null if it does not. One that starts inside
 * walks on. One that would slip between two spaces that touch at a corner ends in the first of them.
 */
export function entryInto(map: BattleMap, token: MapToken, to: Point, patch: Patch): Point | null {
  const isWithin = (at: Point): boolean => isIn(map, { ...token, x: at.x, y: at.y }, patch);
  let last: Point = token;
  for (const step of stepsAlong(map.grid, token, to)) {
    if (!isWithin(last)) {
      if (isWithin(step)) return step;
      const [across, down] = [
        { x: step.x, y: last.y },
        { x: last.x, y: step.y },
      ];
      if (isWithin(across) && isWithin(down)) return across;
    }
    last = step;
  }
  return null;
}
