import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-mixin.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { host, onChange, openSheet, type Combat, type Combatant, type Data } from "../host.ts";
import { addCombatants, createCombat } from "../table/encounter.ts";
import { ContextMenu, type MenuEntry } from "../ux/context-menu.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static tabName = "combat";

  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false, positioned: false },
    actions: { createCombat, addCombatants },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get combats(): Combat[] {
    return host.game.combats.contents;
  }

  get viewed(): Combat | null {
    return host.game.combat ?? null;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: host.game.user };
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const control = combat?.combatant?.players.includes(host.game.user) ?? false;
    Object.assign(context, { combat, hasCombat: combat !== null, control });
    return Promise.resolve();
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    context.turns = turns;
  }

  _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, initiative, isDefeated, isOwner, actor } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const shown = actor?.temporaryEffects.filter(
      ({ statuses }) => !statuses.has(host.CONFIG.specialStatusEffects.DEFEATED),
    );
    const icons = (shown ?? []).map((effect) => ({ name: effect.name, img: effect.img }));
    return Promise.resolve({ id, name, img, hidden, initiative, isDefeated, isOwner, active, css, effects: { icons } });
  }

  #combatantAt(element: Element | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // Core does not redraw the tracker when an actor's own data changes; a system that shows some must ask.
    onChange(["Combat", "Combatant", "ActiveEffect", "Token"], () => this.render());
    const entries = this._getEntryContextOptions();
    host.Hooks.callAll("getCombatTrackerContextOptions", this, entries);
    new ContextMenu(this.element, ".combatant", entries, { jQuery: false });
    this.element.addEventListener("dblclick", (event) => {
      if (!closest(event, "button, input")) openSheet(this.#combatantAt(closest(event, ".combatant"))?.actor);
    });
    this.element.addEventListener("change", (event) => {
      const input = closest(event, ".initiative-input") as HTMLInputElement | null;
      if (input) void this.#combatantAt(input)?.update({ initiative: input.value === "" ? null : input.valueAsNumber });
    });
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.scrollToTurn();
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  _getEntryContextOptions(): MenuEntry[] {
    const entry = (name: string, icon: string, act: (combatant?: Combatant) => unknown): MenuEntry => ({
      name,
      icon,
      condition: () => host.game.user.isGM,
      callback: (row) => act(this.#combatantAt(row)),
    });
    return [
      entry("Clear Initiative", "fa-solid fa-rotate-left", (combatant) => combatant?.update({ initiative: null })),
      entry("Remove Participant", "fa-solid fa-trash", (combatant) => combatant?.delete()),
    ];
  }

  /** A `.combat-control` names the Combat method that it calls. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const action = target.dataset.action ?? "";
    const combatant = this.#combatantAt(target);
    if (event.button !== 0) return;
    if (target.matches(".combat-control")) (this.viewed as Record<string, () => unknown> | null)?.[action]?.();
    else if (combatant && action === "rollInitiative") void this._onRollInitiative(combatant);
    else if (combatant && action === "toggleHidden") void combatant.update({ hidden: !combatant.hidden });
    else if (combatant && action === "toggleDefeated") void this._onToggleDefeatedStatus(combatant);
  }

  async _onRollInitiative(combatant: Combatant): Promise<unknown> {
    return await this.viewed?.rollInitiative([combatant.id]);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(host.CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
