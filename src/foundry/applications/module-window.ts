import type { Creature } from "../../engine/creature";
import { stableId } from "../../engine/ids";
import { complete } from "../../engine/schema";
import { refuse } from "../../engine/text";
import type { Window } from "../../engine/view";
import { library } from "../actions/library";
import { localize } from "../display/i18n";
import { render, templatePath } from "../display/templates";
import { actorAt } from "../world/creatures";
import { cachedGameState, gameState, scriptsLoaded } from "../world/game-state";
import { bindControls, type Scope } from "./controls";
import { bindInputs } from "./inputs";
import { morphParts } from "./morph";
import { changeCount, liveViews, refreshViews } from "./refresh";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const Base: typeof ApplicationV2 = HandlebarsApplicationMixin(ApplicationV2);

/** A window of the shell's own, which may also work on the page. */
export interface BoundWindow extends Window {
  /** What its inputs named "system.…" edit. */
  document?: Scope["document"];
  /** Called once, to listen for what actions and named inputs do not cover. */
  bind?(root: HTMLElement, window: NonNullable<Scope["window"]>): void;
  drawn?(root: HTMLElement): void;
}

/** A window opens in the middle of what the sidebar leaves, so that it does not cover the chat. */
const [SIDEBAR, LEAST_ROOM] = [350, 640];

/** Shows a module's `Window`. */
class HouseboxWindow extends Base {
  static override DEFAULT_OPTIONS = { classes: ["housebox", "hb-window"], window: { resizable: true } };

  static PARTS = { main: { template: templatePath("foundry/applications/window") } };

  values: object;
  #drawnAt = 0;

  constructor(
    id: string,
    readonly view: BoundWindow,
    readonly actorUuid: string | undefined,
    readonly isInPlay: () => boolean,
  ) {
    const room = Math.max(LEAST_ROOM, innerWidth - SIDEBAR);
    const width = Math.min(view.width, room);
    super({ id, position: { width, height: view.height ?? "auto", left: (room - width) / 2 } });
    this.values = complete(view.state ?? {}, {});
  }

  override get title(): string {
    return localize(this.view.title);
  }

  redraw(): void {
    if (!this.isInPlay()) void this.close();
    else if (this.rendered) void this.render({ window: { title: this.title } });
  }

  protected override async _prepareContext(): Promise<object> {
    await scriptsLoaded();
    this.#drawnAt = changeCount();
    const shown = cachedGameState(actorAt(this.actorUuid));
    const view = { gameState: shown, library, actor: shown.creature(this.actorUuid ?? ""), state: this.values };
    const draw = async (piece: Pick<Window, "template" | "context">, more = {}): Promise<string> =>
      render(piece.template, { state: this.values, isGM: gameState.isGM, ...more, ...(await piece.context(view)) });
    const added = (this.view.panels?.(view) ?? []).filter((panel) => panel.shows?.(view) ?? true);
    const drawn = (isTop: boolean): Promise<string[]> =>
      Promise.all(added.filter(({ tab }) => (tab === "top") === isTop).map((panel) => draw(panel)));
    added.sort((a, b) => a.order - b.order);
    return { html: await draw(this.view, { top: await drawn(true), panels: await drawn(false) }) };
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: never): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const stateNow = (): object => this.values;
    const window: Scope["window"] = {
      shape: this.view.state ?? {},
      get state() {
        return stateNow();
      },
      set: (values) => {
        this.values = { ...this.values, ...values };
        this.redraw();
      },
      close: () => void this.close(),
    };
    const scope = { actor: actorAt(this.actorUuid), document: this.view.document, window };
    this.view.bind?.(this.element, window);
    bindControls(this.element, scope);
    bindInputs(this.element, scope, () => this.redraw());
    liveViews.add(this);
    if (this.#drawnAt !== changeCount()) refreshViews();
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.view.drawn?.(this.element);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    liveViews.delete(this);
  }
}

/** Shows a window, or brings it forward if it is open. */
export async function showWindow(
  name: string,
  view: BoundWindow,
  { actor, state }: { actor?: Creature; state?: object } = {},
  isInPlay = (): boolean => true,
): Promise<void> {
  if (view.gmOnly && !gameState.isGM) refuse("refusal.gmOnly");
  const id = ["housebox", name.replace(".", "-"), ...(actor ? [stableId(actor.uuid)] : [])].join("-");
  const open = foundry.applications.instances.get(id);
  const window = open instanceof HouseboxWindow ? open : new HouseboxWindow(id, view, actor?.uuid, isInPlay);
  window.values = { ...window.values, ...state };
  await window.render({ force: true });
}
