import { clamp } from "../../engine/clamp";
import { Cancelled, t, type Text } from "../../engine/text";
import { tokensIn } from "../../mechanics/map/areas";
import { pitchOf } from "../../mechanics/map/grid";
import type { PickRequest } from "../../mechanics/map/pickers";
import { includesPoint, type Point } from "../../mechanics/map/plane";
import { localize } from "../display/i18n";
import { render } from "../display/templates";
import { drawnMap } from "../world/map";
import { draw, erase, isSeen, onCanvas } from "./draw";

const LAYER = "housebox.picker";
const COLORS = { allowed: 0xf2b632, refused: 0xc0392b, picked: 0x2f7fe0, offered: 0x3fae6a };
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

type Ending = Point[] | "byHand" | "cancelled";

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** One picking, from the pointer or the keyboard, with a bar that says what is wanted and what is wrong. */
class Picker {
  readonly #listening = new AbortController();
  #picked: Point[] = [];
  /** Where the pointer or the keyboard is, before it is snapped. */
  #cursor: Point;
  #painting = false;
  /** A press began on the map, so the click that follows is ours, and not the end of the one that opened this. */
  #pressed = false;

  constructor(
    readonly request: PickRequest,
    readonly bar: HTMLElement,
    readonly settle: (ending: Ending) => void,
  ) {
    this.#cursor = { x: request.start.x, y: request.start.y };
  }

  get #point(): Point {
    const { x, y } = this.request.snap(this.#cursor);
    return { x, y };
  }

  get #isOverruled(): boolean {
    return this.bar.querySelector<HTMLInputElement>("[name=overrule]")?.checked ?? false;
  }

  #problem(): Text | null {
    const { most } = this.request;
    if (includesPoint(this.#picked, this.#point)) return null;
    if (most !== undefined && this.#picked.length >= most) return t("map.pick.full");
    return this.#isOverruled ? null : this.request.problem(this.#point, this.#picked);
  }

  #show(problem = this.#problem()): void {
    const { map, most, offered = [] } = this.request;
    const patch = this.request.preview(this.#point);
    const color = problem ? COLORS.refused : COLORS.allowed;
    draw(`${LAYER}.spaces`, map.grid, [
      ...this.#picked.map((point) => ({ patch: this.request.preview(point), color: COLORS.picked, alpha: 0.55 })),
      { patch: { spaces: offered }, color: COLORS.offered, alpha: 0.2 },
    ]);
    draw(`${LAYER}.cursor`, map.grid, [
      { patch: { spaces: [this.#point] }, color, alpha: 0.6, outlined: true },
      { patch, color, alpha: 0.35, outlined: !problem },
    ]);
    const names = tokensIn(map, patch).flatMap((token) => (isSeen(token) ? token.name : []));
    const count = most === undefined ? "" : t("map.pick.count", { count: this.#picked.length, most });
    this.#say("count", count);
    this.#say("status", problem ?? (names.length > 0 ? t("map.pick.covers", { names }) : ""));
  }

  #say(part: string, text: Text): void {
    const element = this.bar.querySelector(`[data-part=${part}]`);
    if (element) element.textContent = localize(text);
  }

  /** Picks the point under the cursor or, when painting, rubs it out if it is picked. */
  #choose(): void {
    const point = this.#point;
    if (this.#problem()) return this.#show();
    if (this.request.most === undefined) return this.end([point]);
    const others = this.#picked.filter((each) => !includesPoint([each], point));
    this.#painting = others.length === this.#picked.length && this.#pressed;
    this.#picked = others.length < this.#picked.length ? others : [...others, point];
    this.#show();
  }

  #finish(): void {
    const unfinished = this.#isOverruled ? null : this.request.unfinished?.(this.#picked);
    const problem = this.#picked.length === 0 ? t("map.pick.empty") : unfinished;
    if (problem) this.#show(problem);
    else this.end(this.#picked);
  }

  #step(way: Point): void {
    const { grid, bounds } = this.request.map;
    const pitch = pitchOf(grid);
    // The hair's breadth settles which of two hexagons a step between them goes to.
    const along = (axis: "x" | "y"): number =>
      clamp(this.#cursor[axis] + way[axis] * pitch[axis] + 0.001, bounds[0][axis], bounds[1][axis]);
    this.#cursor = { x: along("x"), y: along("y") };
    this.#show();
  }

  /** A listener whose fault ends the picking, and lets the action carry on by hand. */
  #guarded<E>(listener: (event: E) => void): (event: E) => void {
    return (event) => {
      if (!onCanvas(() => (listener(event), true))) this.end("byHand");
    };
  }

  readonly #onMove = this.#guarded((event: PIXI.FederatedPointerEvent) => {
    const before = this.#point;
    const { x, y } = event.getLocalPosition(canvas.stage as PIXI.Container);
    this.#cursor = { x, y };
    this.#painting &&= event.buttons === 1;
    if (includesPoint([before], this.#point)) return;
    if (this.#painting && !includesPoint(this.#picked, this.#point)) this.#choose();
    else this.#show();
  });

  /** A finger or a pen has not hovered, so its place is known only from the stage. */
  readonly #onTouch = this.#guarded((event: PIXI.FederatedPointerEvent) => {
    if (event.button !== 0) return;
    const { x, y } = event.getLocalPosition(canvas.stage as PIXI.Container);
    this.#cursor = { x, y };
    this.#choose();
  });

  /** The mouse is heard before the canvas, which would select the token or swing the door under it. */
  #onMouse(event: MouseEvent): void {
    const view: unknown = canvas.app?.view;
    const isOnMap = view instanceof Node && event.target instanceof Node && view.contains(event.target);
    if (!isOnMap || event.button !== 0) return;
    if (event.type === "pointerdown") this.#pressed = (event as PointerEvent).pointerType === "mouse";
    if (!this.#pressed) return;
    swallow(event);
    if (event.type === (this.request.most === undefined ? "click" : "pointerdown")) this.#choose();
    if (event.type === "click") this.#pressed = false;
  }

  /** Keys are heard before core, which would move the selected token, pause the game or close every window. */
  #onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const element = target instanceof Element ? target : null;
    const isInBar = this.bar.contains(element);
    if (!isInBar && element?.closest("input, textarea, select, [contenteditable], dialog")) return;
    const [way, isOnControl] = [ARROWS[key], isInBar && element !== this.bar];
    if (key === "Tab" || (isOnControl && [" ", "Enter"].includes(key))) return event.stopImmediatePropagation();
    if (!way && ![" ", "Enter", "Escape"].includes(key)) return;
    swallow(event);
    if (way) {
      this.bar.focus();
      this.#step(way);
    } else if (key === "Escape") this.end("cancelled");
    else if (event.repeat) return;
    else if (key === "Enter" && this.request.most !== undefined) this.#finish();
    else this.#choose();
  }

  #onButton({ target }: Event): void {
    const ending = (target as Element).closest<HTMLElement>("[data-end]")?.dataset.end;
    if (ending === "done") this.#finish();
    else if (ending === "byHand" || ending === "cancelled") this.end(ending);
    else this.#show();
  }

  readonly #onTearDown = (): void => this.end("cancelled");

  readonly start = this.#guarded<void>(() => {
    const options = { capture: true, signal: this.#listening.signal };
    for (const type of ["pointerdown", "click"] as const)
      window.addEventListener(
        type,
        this.#guarded<MouseEvent>((event) => this.#onMouse(event)),
        options,
      );
    window.addEventListener(
      "keydown",
      this.#guarded<KeyboardEvent>((event) => this.#onKey(event)),
      options,
    );
    this.bar.addEventListener(
      "click",
      this.#guarded<Event>((event) => this.#onButton(event)),
    );
    Hooks.on("canvasTearDown", this.#onTearDown);
    canvas.stage?.on("pointermove", this.#onMove).on("pointerdown", this.#onTouch);
    document.body.append(this.bar);
    document.body.classList.add("hb-picking");
    this.bar.focus();
    this.#show(null);
  });

  end(ending: Ending): void {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.bar.remove();
    document.body.classList.remove("hb-picking");
    this.settle(ending);
    Hooks.off("canvasTearDown", this.#onTearDown);
    onCanvas(() => ["spaces", "cursor"].map((part) => erase(`${LAYER}.${part}`)));
    // The stage outlasts a canvas that is no longer ready.
    canvas.stage?.off("pointermove", this.#onMove).off("pointerdown", this.#onTouch);
  }
}

let current: Picker | undefined;

/** Has the user pick on the canvas. It gives null if that does not show the map. A new picking closes the one before. */
export async function pick(request: PickRequest): Promise<Point[] | null> {
  if (onCanvas(drawnMap)?.id !== request.map.id) return null;
  const { title, most } = request;
  const bar = Object.assign(document.createElement("div"), { className: "housebox hb-picker", tabIndex: -1 });
  Object.assign(bar, { role: "group", ariaLabel: localize(title) });
  bar.innerHTML = await render("foundry/canvas/picker", { title, paints: most !== undefined, isGM: game.user.isGM });
  current?.end("cancelled");
  const opener = document.activeElement as HTMLElement | null;
  const ending = await new Promise<Ending>((settle) => {
    current = new Picker(request, bar, settle);
    current.start();
  });
  if (!document.querySelector(".hb-picker")) opener?.focus({ preventScroll: true });
  if (ending === "cancelled") throw new Cancelled();
  return ending === "byHand" ? null : ending;
}
