/** Sets up the practice table's map, and works it by pointer. See docs/testing.md. */
import { expect, type Locator, type Page } from "@playwright/test";

/** A column and a row, counted from 0 at the top-left of the canvas. On a gridless scene, a multiple of the grid's size. */
export type Cell = [column: number, row: number];

export interface MapSetup {
  name?: string;
  /** Columns and rows. */
  size?: Cell;
  /** From corner to corner, in multiples of the grid's size. Other keys are the Wall's own, such as `door: 1`. */
  walls?: { from: Cell; to: Cell; [more: string]: unknown }[];
  /** `actor` is a world actor's name. Other keys are the Token's own, such as `width` or `light`. */
  tokens?: { actor: string; at: Cell; [more: string]: unknown }[];
  /** Other keys are the Scene's own, such as `grid` or `tokenVision`. */
  [more: string]: unknown;
}

/** Creates and activates a scene with a wall all round it, no padding and no token vision. Waits for each page to draw it. */
export async function makeScene(gm: Page, setup: MapSetup = {}, ...others: Page[]): Promise<string> {
  const id = await gm.evaluate(async ({ size: [columns, rows] = [12, 8], walls = [], tokens = [], ...data }) => {
    const size = data.grid?.size ?? 100;
    const corners = [
      [0, 0],
      [columns, 0],
      [columns, rows],
      [0, rows],
    ];
    const border = corners.map((from, index) => ({ from, to: corners[(index + 1) % 4] }));
    const draft = await Scene.fromImport({
      name: "Map",
      width: columns * size,
      height: rows * size,
      padding: 0,
      tokenVision: false,
      ...data,
      walls: [...walls, ...border].map(({ from, to, ...wall }) => ({
        c: [...from, ...to].map((length) => length * size),
        ...wall,
      })),
    });
    const placed = [];
    for (const { actor, at, ...token } of tokens) {
      const [j, i] = at;
      const corner = draft.grid.isGridless ? { x: j * size, y: i * size } : draft.grid.getTopLeftPoint({ i, j });
      placed.push((await game.actors.getName(actor).getTokenDocument({ ...corner, ...token })).toObject());
    }
    const scene = await Scene.create({ ...draft.toObject(), tokens: placed });
    return (await scene.activate()).id;
  }, setup);
  for (const page of others) await page.waitForFunction((id) => game.scenes.current?.id === id, id);
  return id;
}

/** The cell in which a token is stored, whether or not it has finished gliding there. For a large one, its first. */
export function cellOf(page: Page, name: string, nth = 0): Promise<Cell> {
  return page.evaluate(
    ({ name, nth }) => {
      const { tokens, grid } = game.scenes.current;
      const { x, y } = tokens.filter((token) => token.name === name)[nth]._source;
      if (grid.isGridless) return [x / grid.size, y / grid.size].map((length) => Math.round(length * 10) / 10);
      const { i, j } = grid.getOffset({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
      return [j, i];
    },
    { name, nth },
  );
}

export function map(page: Page): Locator {
  return page.locator("#map");
}

/** A token as the map draws it. `token` in host.ts is the same one in the row above. */
export function piece(page: Page, name: string, nth = 0): Locator {
  const has = page.getByRole("button", { name: `Target ${name} on the map`, exact: true });
  return map(page).locator(".piece").filter({ has }).nth(nth);
}

/** Where the middle of a cell is on the screen. Fails if a window covers it, or it is out of view. */
async function spot(page: Page, cell: Cell): Promise<[number, number]> {
  await expect(map(page)).toBeVisible();
  let found: [number, number] = [0, 0];
  const isReachable = async (): Promise<boolean> => {
    const { at, reachable } = await page.evaluate(async ([j, i]) => {
      // The view makes room for a sheet a moment after that opens or closes.
      await new Promise((resolve) => setTimeout(resolve));
      const { grid, dimensions } = canvas;
      const middle = { x: (j + 0.5) * grid.size, y: (i + 0.5) * grid.size };
      const { x, y } = grid.isGridless ? middle : grid.getCenterPoint({ i, j });
      const { left, top, width } = document.querySelector("#map .world").getBoundingClientRect();
      const at = [left + (x * width) / dimensions.width, top + (y * width) / dimensions.width];
      return { at, reachable: Boolean(document.elementFromPoint(...at)?.closest("#map")) };
    }, cell);
    found = at;
    return reachable;
  };
  await expect.poll(isReachable, `cell ${cell.join(", ")} is in view and not under a window`).toBe(true);
  return found;
}

export async function hoverCell(page: Page, cell: Cell): Promise<void> {
  await page.mouse.move(...(await spot(page, cell)));
}

export async function clickCell(page: Page, cell: Cell, button: "left" | "right" = "left"): Promise<void> {
  await page.mouse.click(...(await spot(page, cell)), { button });
}

/** Waits until no token is gliding. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => canvas.tokens.placeables.every((token) => !token.movementAnimationPromise));
}

/**
 * Drags a token's first cell onto another, and lets go after `whileHeld`. It does not wait for the move, which may be
 * refused or cut short: poll `cellOf`.
 */
export async function dragToken(
  page: Page,
  name: string,
  to: Cell,
  { nth = 0, whileHeld }: { nth?: number; whileHeld?: () => Promise<unknown> } = {},
): Promise<void> {
  await expect(piece(page, name, nth)).toBeVisible();
  await settled(page);
  await hoverCell(page, await cellOf(page, name, nth));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, to)), { steps: 2 });
  await whileHeld?.();
  await page.mouse.up();
}

export interface Painted {
  /** The cell at the middle of the shape. */
  cell: Cell;
  /** As `#rrggbb`, if it was given as a number. */
  color: string;
}

function painted(page: Page, selector: string): Promise<Painted[]> {
  return map(page)
    .locator(selector)
    .evaluateAll((shapes) =>
      shapes.map((shape) => {
        const [{ x, y, width, height }, { grid }] = [shape.getBBox(), canvas];
        const middle = { x: x + width / 2, y: y + height / 2 };
        const loose = { i: Math.floor(middle.y / grid.size), j: Math.floor(middle.x / grid.size) };
        const { i, j } = grid.isGridless ? loose : grid.getOffset(middle);
        return { cell: [j, i], color: shape.getAttribute("fill") };
      }),
    );
}

/** What is highlighted on this page, in the order drawn: on every layer, or on those whose name starts so. */
export function highlights(page: Page, layer?: string): Promise<Painted[]> {
  return painted(page, `.highlights > g${layer ? `[data-layer^="${layer}"]` : ""} > *`);
}

/** The cells under the ruler of a token that is being dragged, from its start. */
export function rulerCells(page: Page): Promise<Painted[]> {
  return painted(page, ".ruler polygon");
}

/** Each text that has floated over this page's map since it was drawn, faded or not. */
export function floatingTexts(page: Page): Locator {
  return map(page).locator(".floating-texts p");
}

/** Clicks the door between two cells. */
export async function clickDoor(page: Page, one: Cell, other: Cell): Promise<void> {
  const [[x1, y1], [x2, y2]] = [await spot(page, one), await spot(page, other)];
  await page.mouse.click((x1 + x2) / 2, (y1 + y2) / 2);
}

/** Steps a token to each cell in turn with the arrow keys, first sideways and then up or down. */
export async function walk(page: Page, name: string, ...cells: Cell[]): Promise<void> {
  const at = await cellOf(page, name);
  const keys = [
    ["ArrowLeft", "ArrowRight"],
    ["ArrowUp", "ArrowDown"],
  ];
  for (const cell of cells) {
    for (const axis of [0, 1]) {
      while (at[axis] !== cell[axis]) {
        const step = Math.sign(cell[axis] - at[axis]);
        at[axis] += step;
        await piece(page, name)
          .locator(".face")
          .press(keys[axis][Number(step > 0)]);
        await expect.poll(() => cellOf(page, name), { message: `${name}'s place`, intervals: [25] }).toEqual(at);
      }
    }
  }
}
