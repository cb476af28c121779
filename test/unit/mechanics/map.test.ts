import { describe, expect, it } from "vitest";
import { Cancelled } from "../../../src/engine/text";
import { areaPatch, auraPatch, tokensIn } from "../../../src/mechanics/map/areas";
import { placed } from "../../../src/mechanics/map/battle-map";
import { destinations } from "../../../src/mechanics/map/destinations";
import { crosses, distance, feetApart, hasLine, isInReach, spacesOf } from "../../../src/mechanics/map/distance";
import { neighbours, spaceAt, stepsBetween } from "../../../src/mechanics/map/grid";
import { moveToken } from "../../../src/mechanics/map/move";
import { aimArea, paintSpaces, pickDestination } from "../../../src/mechanics/map/pickers";
import { feetPerSpace } from "../../../src/mechanics/map/units";
import { whitebox } from "../../../src/rulesets/whitebox";
import { pretend } from "../support/pretend";
import { player } from "../support/pretend-log";
import { pretendMap } from "../support/pretend-map";

function scene(options) {
  const game = pretend(whitebox);
  const board = pretendMap(game, options);
  const [hero, orc] = [game.add({ name: "Hero" }), game.add({ type: "monster", name: "Orc" })];
  return { game, board, hero, orc, map: board.map, point: board.point };
}

describe("distance", () => {
  it.each([
    [{ diagonals: "one" }, 20],
    [{ diagonals: "exact" }, 26],
    [{ diagonals: "oneThenTwo" }, 25],
    [{ diagonals: "twoThenOne" }, 30],
    [{ diagonals: "forbidden" }, 35],
    [{ kind: "gridless" }, 25],
    [{ kind: "hexRows" }, 30],
    [{ kind: "hexColumns" }, 25],
    [{ feet: 10 }, 40],
  ])("four across and three down on %o is %i feet", (options, feet) => {
    const { game, board, hero, orc } = scene(options);
    board.put(hero, [0, 0]);
    board.put(orc, [4, 3]);
    expect([feetApart(game.gameState, hero, orc), feetApart(game.gameState, orc, hero)]).toEqual([feet, feet]);
  });

  it("is not measured without two tokens, or in theatre of the mind", () => {
    const { game, board, hero, orc } = scene();
    board.put(hero, [0, 0]);
    expect(feetApart(game.gameState, hero, orc)).toBeNull();
    board.put(orc, [1, 0]);
    board.theatre = true;
    expect(feetApart(game.gameState, hero, orc)).toBeNull();
  });

  it.each(["square", "gridless"])("runs to a large token's nearest edge on a %s scene, and counts height", (kind) => {
    const { board, hero, orc, map } = scene({ kind });
    const giant = board.put(orc, [2, 2], { width: 3 });
    expect(distance(map, board.put(hero, [1, 3]), giant)).toBe(5);
    expect(isInReach(map, board.put(hero, [0, 3]), giant)).toBe(false);
    expect(isInReach(map, board.put(hero, [0, 3]), giant, 10)).toBe(true);
    expect(isInReach(map, board.put(hero, [1, 3], { elevation: 15 }), giant)).toBe(true);
    expect(isInReach(map, board.put(hero, [1, 3], { elevation: 20 }), giant)).toBe(false);
  });

  it.each(["square", "hexRows", "hexColumns", "gridless"])("has every neighbour in reach on a %s scene", (kind) => {
    const { map, point } = scene({ kind, diagonals: "exact" });
    const around = neighbours(map.grid, point([5, 5]));
    expect(around).toHaveLength(kind.startsWith("hex") ? 6 : 8);
    for (const space of around) {
      expect(isInReach(map, point([5, 5]), space)).toBe(true);
      expect(stepsBetween(map.grid, space, spaceAt(map.grid, { x: space.x + 30, y: space.y - 30 }))).toBe(0);
    }
  });

  it("gives large tokens three, seven and twelve hexagons", () => {
    const { map, point } = scene({ kind: "hexRows" });
    const { x, y } = point([5, 5]);
    const corner = { x, y: y + 100 / Math.sqrt(3) };
    const bodies = [
      { ...corner, width: 2 },
      { x, y, width: 3 },
      { ...corner, width: 4 },
    ];
    expect(bodies.map((body) => spacesOf(map.grid, body).length)).toEqual([3, 7, 12]);
  });

  it.each([
    [5, "ft", 5],
    [10, " Feet ", 10],
    [1.5, "m", 5],
    [2, "yd.", 6],
    [1, "squares", 5],
    [1, "", 5],
    [10, "", 10],
  ])("reads a space of %d %s as %d feet", (length, units, feet) => {
    expect(feetPerSpace(length, units)).toBe(feet);
  });
});

describe("walls", () => {
  const across = (x, more) => ({ from: [x, 0], to: [x, 30], ...more });

  it.each([
    [[across(3)], [false, false, false]],
    [[across(3, { stopsSight: "never" })], [true, false, true]],
    [[across(3, { stopsMovement: false })], [false, true, true]],
    [[across(3, { stopsSight: "limited" })], [true, false, true]],
    [[2, 3].map((x) => across(x, { stopsSight: "limited" })), [false, false, false]],
    [[across(3, { threshold: 15 })], [true, false, true]],
    [[across(3, { threshold: 10 })], [false, false, false]],
  ])("%j lets sight, movement and a blast by: %j", (walls, passes) => {
    const { map, point } = scene({ walls });
    expect(["sight", "move", "blast"].map((way) => hasLine(map, point([0, 1]), point([5, 1]), way))).toEqual(passes);
  });

  it("lets a token go round a wall, but not through it or onto another, unless that is hidden", () => {
    const { board, hero, orc, map } = scene({ walls: [{ from: [3, 0], to: [3, 2] }] });
    const reach = (feet) => destinations(map, board.put(orc, [2, 0]), feet).map((at) => String(board.cell(at)));
    expect(reach(20)).not.toContain("3,0");
    expect(reach(25)).toContain("3,0");
    board.put(hero, [1, 0]);
    expect(reach(5).sort()).toEqual(["1,1", "2,0", "2,1"]);
    board.put(hero, [1, 0], { hidden: true });
    expect(reach(5)).toContain("1,0");
  });

  it("keeps a large token out of a doorway that is one space wide", () => {
    const walls = [
      { from: [4, 0], to: [4, 2] },
      { from: [4, 3], to: [4, 30] },
    ];
    const { board, orc, map } = scene({ walls });
    expect(Math.max(...destinations(map, board.put(orc, [1, 1], { width: 2 }), 40).map(({ x }) => x))).toBe(300);
  });
});

describe("areas", () => {
  const cells = ({ board }, { spaces }) => spaces.map((space) => String(board.cell(space)));

  it("lays out a burst, a line, a cone and an aura", () => {
    const table = scene();
    const { map, point } = table;
    const aimed = (shape, size, at) => cells(table, areaPatch(map, point([5, 5]), { shape, size }, point(at)));
    expect(aimed("burst", 5, [10, 10])).toHaveLength(9);
    expect(aimed("burst", 10, [10, 10])).toHaveLength(21);
    expect(aimed("line", 15, [9, 5])).toEqual(["6,5", "7,5", "8,5"]);
    expect(aimed("line", 20, [9, 9])).toEqual(["6,6", "7,7", "8,8"]);
    expect(aimed("cone", 15, [9, 5])).toEqual(["7,4", "8,4", "6,5", "7,5", "8,5", "7,6", "8,6"]);
    expect(auraPatch(map, point([5, 5]), 10).spaces).toHaveLength(25);
  });

  it.each(["square", "hexRows", "gridless"])("stops a burst at a wall on a %s scene", (kind) => {
    const { board, hero, orc, map, point } = scene({ kind, walls: [{ from: [6.2, 0], to: [6.2, 30] }] });
    board.put(hero, [3, 4]);
    board.put(orc, [7, 4]);
    const patch = areaPatch(map, point([0, 0]), { shape: "burst", size: 20 }, point([5, 4]));
    expect(tokensIn(map, patch).map(({ name }) => name)).toEqual(["Hero"]);
  });

  it("is crossed by a line through it or between two of its corners, and not by one that grazes it", () => {
    const { map, point } = scene();
    const isCrossed = (...spaces) => crosses(map, point([0, 0]), point([4, 4]), spaces.map(point));
    expect([isCrossed([2, 2]), isCrossed([2, 1]), isCrossed([2, 1], [1, 2]), isCrossed([5, 5])]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

describe("pickers", () => {
  it("paints only contiguous spaces in range, and closing abandons the action", async () => {
    const { game, board, hero } = scene();
    board.put(hero, [0, 0]);
    const paint = (answer, more) =>
      paintSpaces({ pick: board.picks(answer) }, placed(game.gameState, hero), {
        title: "",
        most: 3,
        range: 20,
        ...more,
      });
    expect(
      await paint([
        [2, 2],
        [3, 3],
      ]),
    ).toHaveLength(2);
    await expect(
      paint([
        [2, 2],
        [4, 2],
      ]),
    ).rejects.toThrow("map.pick.apart");
    expect(
      await paint(
        [
          [2, 2],
          [4, 2],
        ],
        { groups: 3 },
      ),
    ).toHaveLength(2);
    await expect(paint([[5, 0]])).rejects.toThrow("map.pick.tooFar");
    await expect(paint("cancel")).rejects.toThrow(Cancelled);
    expect(await aimArea({}, placed(game.gameState, hero), { title: "", shape: "cone", size: 15 })).toBeNull();
  });
});

describe("moving a token", () => {
  it("lets a player push a monster, and Undo puts it back in any order", async () => {
    const { game, board, hero, orc, map, point } = scene();
    board.put(orc, [1, 1]);
    const to = await pickDestination({ pick: board.picks([[3, 1]]) }, placed(game.gameState, orc), {
      title: "",
      feet: 10,
    });
    const first = { changes: [moveToken(map.tokenOf(orc), to)] };
    game.apply(first, { user: player("ann", hero), actor: hero });
    expect(board.at(orc)).toEqual([3, 1]);
    const second = { changes: [moveToken(map.tokenOf(orc), point([6, 1]))] };
    game.apply(second);
    expect(board.at(orc)).toEqual([6, 1]);
    game.undo(first);
    expect(board.at(orc)).toEqual([6, 1]);
    game.undo(second);
    expect(board.at(orc)).toEqual([1, 1]);
    game.apply(first);
    expect(board.at(orc)).toEqual([3, 1]);
  });

  it("stops a walker in a zone, even between two corners, and lets it walk on from there", async () => {
    const { game, board, orc, point } = scene();
    const patch = {
      spaces: [
        [3, 0],
        [3, 1],
        [2, 2],
        [1, 3],
      ].map(point),
    };
    game.gameState.modules.push({ id: "fence", zones: () => [{ patch, color: 0, stops: () => true }] });
    board.put(orc, [0, 0]);
    await board.walk(orc, [6, 0]);
    expect(board.at(orc)).toEqual([3, 0]);
    await board.walk(orc, [6, 0]);
    expect(board.at(orc)).toEqual([6, 0]);
    board.put(orc, [1, 0]);
    await board.walk(orc, [5, 4]);
    expect(board.at(orc)).toEqual([3, 1]);
  });
});
