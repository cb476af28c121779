import type { Context } from "../../engine/action";
import type { Shape } from "../../engine/schema";
import { refuse, type Phrase } from "../../engine/text";
import { runClicked } from "../actions/run";
import { storedOf } from "../chat/messages";
import { withErrorNotice } from "../display/notices";
import { actorAt, type AnyActor, type AnyItem } from "../world/creatures";
import { keepFocus } from "./keep-focus";
import { openSheet } from "./open-sheet";
import { inputsSaved } from "./saving";

/** Typing that could not be stored, with the cause, by the input's name. */
export type Refused = Map<string, { text: string; reason: Phrase }>;

/** What a view's controls belong to. */
export interface Scope {
  /** Who acts, unless a control names someone else. */
  actor?: AnyActor | null;
  /** What inputs named "system.…" edit. */
  document?: AnyActor | AnyItem;
  /** A view that has this keeps refused typing in its input, and shows the cause beside it. */
  refused?: Refused;
  window?: Context["window"] & { shape: Shape };
}

/** What is carried when a control is dragged: to a drop zone, or to the hotbar. */
export interface Dragged {
  type: "HouseboxControl";
  args: object;
  as?: string;
  action?: string;
  label?: string;
}

/** An event's element. A popped-out window has classes of its own, so `instanceof` would not do. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<HTMLElement> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

function parsed(json: string | undefined): object {
  return JSON.parse(json ?? "{}") as object;
}

function actorFor(uuid: string | undefined, scope: Scope): AnyActor | null | undefined {
  return uuid ? (actorAt(uuid) ?? refuse("refusal.gone")) : scope.actor;
}

/** Whether the last control clicked put a card in the log. */
let lastWasLoud = false;

async function act(control: HTMLElement, event: MouseEvent, scope: Scope): Promise<void> {
  // A double click makes one attack, but a stepper may be clicked as fast as the user likes.
  if (event.detail > 1 && lastWasLoud) return;
  const { hbAct = "", args, as, message, button } = control.dataset;
  const source = message ? game.messages.get(message) : undefined;
  const request = {
    actor: actorFor(as, scope),
    wantsOptions: event.shiftKey,
    window: scope.window,
    source,
    button: button ? Number(button) : undefined,
  };
  // A roll must see the modifier that was ticked a moment before it.
  await inputsSaved();
  const posted = await runClicked(hbAct, parsed(args), request);
  lastWasLoud = Boolean(posted && !storedOf(posted)?.card.quiet);
}

function onClick(event: MouseEvent, scope: Scope): void {
  const control = closest(event, "[data-hb-act], [data-hb-open]");
  if (!control || control.getAttribute("aria-disabled") === "true") return;
  event.preventDefault();
  event.stopPropagation();
  const { hbOpen } = control.dataset;
  void withErrorNotice(() => (hbOpen ? openSheet(hbOpen) : act(control, event, scope)));
}

/** Arrows, Home and End move along a row of tabs, and open the one that they reach. */
function stepTabs(event: KeyboardEvent, tab: HTMLElement): void {
  const tabs = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
  const here = tabs.indexOf(tab);
  const to = { ArrowLeft: here - 1, ArrowRight: (here + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  // Core would pan the map.
  event.preventDefault();
  event.stopPropagation();
  tabs.at(to)?.focus();
  tabs.at(to)?.click();
}

/** Links stand in for buttons where a read-only sheet would disable those, and need their keys. */
function onKey(event: KeyboardEvent): void {
  // Outside a form, core would take Tab from a control to cycle tokens, and Space to pause the game.
  if (event.key === "Tab" || (event.key === " " && closest(event, "button, summary"))) event.stopPropagation();
  const link = closest(event, "a[tabindex]");
  if (link?.role === "tab") stepTabs(event, link);
  if (!link || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  link.click();
}

function onDragStart(event: DragEvent, scope: Scope): void {
  const control = closest(event, "[data-hb-drag], [data-hb-act][draggable]");
  if (!control) return;
  const { hbDrag, hbAct: action, args, as = scope.actor?.uuid } = control.dataset;
  // A header's number will change, so its macro takes the caption alone.
  const caption = control.querySelector(".hb-stat-label") ?? control;
  const label = control.getAttribute("aria-label") ?? caption.textContent.replace(/\s+/g, " ").trim();
  const carried = hbDrag ? parsed(hbDrag) : { action, args: parsed(args), as, label };
  event.dataTransfer?.setData("text/plain", JSON.stringify({ ...carried, type: "HouseboxControl" }));
}

function onDrop(event: DragEvent, scope: Scope): void {
  const zone = closest(event, "[data-hb-drop]");
  const carried = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Partial<Dragged>;
  zone?.classList.remove("hb-drop-over");
  if (!zone || carried.type !== "HouseboxControl") return;
  event.preventDefault();
  const { hbDrop = "", dropArgs, as = carried.as } = zone.dataset;
  const args = { ...carried.args, ...parsed(dropArgs) };
  void withErrorNotice(() =>
    runClicked(hbDrop, args, { actor: actorFor(as, scope), wantsOptions: event.shiftKey, window: scope.window }),
  );
}

/** Makes the controls under an element work, however often its contents are redrawn. Call it once an element. */
export function bindControls(root: HTMLElement, scope: Scope): void {
  root.addEventListener("click", (event) => onClick(event, scope));
  root.addEventListener("keydown", onKey);
  root.addEventListener("focusin", keepFocus);
  root.addEventListener("dragstart", (event) => onDragStart(event, scope));
  root.addEventListener("drop", (event) => onDrop(event, scope));
  root.addEventListener("dragleave", (event) => closest(event, "[data-hb-drop]")?.classList.remove("hb-drop-over"));
  root.addEventListener("dragover", (event) => {
    const zone = closest(event, "[data-hb-drop]");
    zone?.classList.add("hb-drop-over");
    if (zone) event.preventDefault();
  });
}
