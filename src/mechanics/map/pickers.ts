import type { Context } from "../../engine/action";
import { t, type Text } from "../../engine/text";
import { areaPatch, type Area, type Patch } from "./areas";
import { isOnMap, type BattleMap, type MapToken, type Placed } from "./battle-map";
import { destinations, hasRoom } from "./destinations";
import { distance, hasLine, spacesOf } from "./distance";
import { feetBetween, spaceAt, stepsBetween } from "./grid";
import { latticeOf } from "./paths";
import { includesPoint, type Point } from "./plane";
import { isClear } from "./walls";

/** Something for the user to point at on a map. */
export interface PickRequest {
  title: Text;
  map: BattleMap;
  /** Where the keyboard starts. */
  start: Point;
  /** With this, points are painted and rubbed out until the user is done. Without it, the first ends the picking. */
  most?: number;
  /** What a point under the pointer stands for. */
  snap(point: Point): Point;
  /** Why a point cannot join those picked so far. A GM may overrule it. */
  problem(point: Point, picked: readonly Point[]): Text | null;
  /** Why the picking cannot end with these, as when rubbing out has split a barrier. */
  unfinished?(picked: readonly Point[]): Text | null;
  /** What to show for a point. */
  preview(point: Point): Patch;
  /** Spaces to tint throughout, as the ones on offer. */
  offered?: readonly Point[];
}

declare module "../../engine/action" {
  interface Context {
    /**
     * Closing the picker abandons the action, so pick before any roll, or from a button on the card that holds the roll.
     * Null means that the action should carry on by hand: the user chose to, it is a macro, or there is no canvas.
     */
    pick?(request: PickRequest): Promise<Point[] | null>;
  }
}

type Picking = Pick<Context, "pick">;

/** How far from its maker something may be put, in feet. Without a range, it may be anywhere in sight. */
interface Ranged {
  title: Text;
  range?: number;
}

function snapTo({ grid }: BattleMap): (point: Point) => Point {
  return (point) => (grid.kind === "gridless" ? point : spaceAt(grid, point));
}

/** Why a point is beyond what a token can affect, if it is. */
export function rangeProblem({ map, token }: Placed, point: Point, range = Infinity): Text | null {
  const feet = distance(map, token, point);
  if (feet > range) return t("map.pick.tooFar", { feet, range });
  return isOnMap(map, point) && hasLine(map, token, point) ? null : t("map.pick.unseen");
}

function groupsOf({ grid }: BattleMap, spaces: readonly Point[]): number {
  const left = new Set(spaces);
  let groups = 0;
  for (const first of left) {
    const group = new Set([first]);
    for (const space of group) for (const other of left) if (stepsBetween(grid, space, other) <= 1) group.add(other);
    for (const space of group) left.delete(space);
    groups += 1;
  }
  return groups;
}

/** Up to `most` spaces in range and sight, in no more than so many contiguous `groups`. */
export async function paintSpaces(
  context: Picking,
  maker: Placed,
  { title, range, most, groups = 1 }: Ranged & { most: number; groups?: number },
): Promise<Point[] | null> {
  const { map } = maker;
  const apart = (spaces: readonly Point[]): Text | null =>
    groupsOf(map, spaces) > groups ? t("map.pick.apart") : null;
  const picked = await context.pick?.({
    title,
    map,
    most,
    start: maker.token,
    snap: (point) => spaceAt(map.grid, point),
    problem: (point, others) =>
      rangeProblem(maker, point, range) ??
      (groupsOf(map, [...others, point]) > groupsOf(map, others) ? apart([...others, point]) : null),
    unfinished: apart,
    preview: (point) => ({ spaces: [point] }),
  });
  return picked ?? null;
}

/** A burst, cone or line, aimed with a preview. The range is that of a burst's centre. */
export async function aimArea(context: Picking, maker: Placed, area: Area & Ranged): Promise<Patch | null> {
  const { map, token } = maker;
  const preview = (point: Point): Patch => areaPatch(map, token, area, point);
  const picked = await context.pick?.({
    title: area.title,
    map,
    start: token,
    snap: snapTo(map),
    problem(point) {
      if (area.shape === "burst") return rangeProblem(maker, point, area.range);
      return includesPoint([token], point) ? t("map.pick.noDirection") : null;
    },
    preview,
  });
  return picked?.[0] ? preview(picked[0]) : null;
}

/** Where a token's centre is to go, within so many feet and never through a wall. It is for `moveToken`. */
export async function pickDestination(
  context: Picking,
  { map, token }: Placed,
  { title, feet, allows = () => true }: { title: Text; feet: number; allows?: (centre: Point) => boolean },
): Promise<Point | null> {
  const { grid } = map;
  const places = destinations(map, token, feet).filter(allows);
  const at = (point: Point): MapToken => ({ ...token, x: point.x, y: point.y });
  const isFree = (point: Point): boolean =>
    grid.kind === "gridless" &&
    Math.round(feetBetween(grid, token, point)) <= feet &&
    isOnMap(map, point) &&
    allows(point) &&
    isClear(map, token, point, "move") &&
    hasRoom(map, token, point);
  const picked = await context.pick?.({
    title,
    map,
    start: token,
    snap: (point) => (isFree(point) ? point : spaceAt(latticeOf(grid, token), point)),
    problem(point) {
      if (includesPoint(places, point) || isFree(point)) return null;
      return hasRoom(map, token, point) ? t("map.pick.noWay", { name: token.name }) : t("map.pick.taken");
    },
    preview: (point) => ({ spaces: spacesOf(grid, at(point)) }),
    offered: grid.kind === "gridless" ? places : places.flatMap((point) => spacesOf(grid, at(point))),
  });
  return picked?.[0] ?? null;
}
