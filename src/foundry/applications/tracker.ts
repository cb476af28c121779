import type { Creature } from "../../engine/creature";
import { uses, type GameState } from "../../engine/game-state";
import { badgesOf } from "../../engine/in-play";
import { signed, t } from "../../engine/text";
import type { Badge } from "../../engine/view";
import { nextSide, sideOf } from "../combat/sides";
import { render } from "../display/templates";
import { cachedGameState, gameLoaded, gameState, viewOf } from "../world/game-state";
import { toggleTarget } from "../world/targets";
import { bindControls } from "./controls";
import { actsInThisPhase, phaseBar } from "./phase-bar";
import { liveViews } from "./refresh";
import { toolbar } from "./tools";

/** For a game that shows health in no other way. */
function hitPointBadges({ system: { hp } }: Creature): Badge[] {
  if (gameState.ruleset.bar || uses(gameState, "healthBands")) return [];
  const text = `${hp.value}/${hp.max}${hp.temp > 0 ? ` ${signed(hp.temp)}` : ""}`;
  return [{ text: t("core.hpBadge", { hp: text }), secret: true }];
}

async function badgesFor(combatant: Combatant.Implementation, now: GameState): Promise<HTMLElement> {
  const creature = combatant.actor && viewOf(combatant.actor);
  const all = creature ? [...hitPointBadges(creature), ...badgesOf(creature, now)] : [];
  const badges = all.filter(({ secret, routine }) => !routine && (!secret || (creature && gameState.knows(creature))));
  const side = gameState.ruleset.initiative.bySide ? t(`side.${sideOf(combatant)}`) : undefined;
  // A token is targeted on the canvas.
  const target = creature &&
    !combatant.token && { name: creature.name, on: gameState.targets().some(({ uuid }) => uuid === creature.uuid) };
  const row = document.createElement("div");
  row.className = "housebox hb-badges";
  row.innerHTML = await render("foundry/applications/badges", { badges, side, target, isGM: gameState.isGM });
  row.querySelector(".hb-side")?.addEventListener("click", (event) => {
    event.stopPropagation();
    void nextSide(combatant);
  });
  row.querySelector<HTMLElement>(".hb-target")?.addEventListener("click", (event) => {
    event.stopPropagation();
    if (creature) toggleTarget(creature.uuid, event.shiftKey);
  });
  bindControls(row, {});
  // Core opens the sheet on a double click anywhere in the row.
  row.addEventListener("dblclick", (event) => event.stopPropagation());
  return row;
}

/** Core's tracker, with each combatant's side and badges, and the game's own buttons. */
export class HouseboxTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  redraw(): void {
    if (this.rendered && this.viewed) void this.#decorate();
  }

  async #decorate(): Promise<void> {
    await gameLoaded();
    const rows = [...this.element.querySelectorAll<HTMLElement>("[data-combatant-id]")];
    const now = cachedGameState();
    const combatants = rows.map((row) => this.viewed?.combatants.get(row.dataset.combatantId ?? ""));
    const sides = combatants.map((each) => (each && gameState.ruleset.initiative.bySide ? sideOf(each) : undefined));
    const decorated = rows.map(async (row, index) => {
      const [combatant, side] = [combatants[index], sides[index]];
      if (side) row.dataset.hbSide = side;
      row.classList.toggle("hb-side-begins", side !== undefined && side !== sides[index - 1]);
      row.classList.toggle("hb-acting", Boolean(combatant && actsInThisPhase(combatant)));
      const badges = combatant && (await badgesFor(combatant, now));
      const shown = row.querySelector(".hb-badges");
      if (!badges || shown?.innerHTML === badges.innerHTML) return;
      shown?.remove();
      row.querySelector(".token-name")?.append(badges);
    });
    await Promise.all(decorated);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    liveViews.add(this);
    this.element.classList.toggle("hb-no-initiative", !gameState.ruleset.initiative.roll);
    const bars = this.viewed ? await Promise.all([phaseBar(this.viewed), toolbar("tracker")]) : [];
    for (const stale of this.element.querySelectorAll(".hb-phases, .hb-tools")) stale.remove();
    this.element.querySelector('[data-application-part="header"]')?.append(...bars.flatMap((bar) => bar ?? []));
    await this.#decorate();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    liveViews.delete(this);
  }
}
