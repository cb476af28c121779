import { phasesOfRound } from "../../rules/combat/phases";
import { mayEndPhase, presentPhase } from "../../rules/modules/phases";
import { markPhase, phaseOf, phasesInPlay } from "../combat/phases";
import { sideOf } from "../combat/sides";
import { politely } from "../display/notices";
import { render } from "../display/templates";
import { table } from "../world/table";
import { bindControls } from "./controls";

/** The button with which a player ends their own side's phase. */
function ending(): { as: string; args: object } | null {
  const fighters = table.isGM ? [] : (table.fight()?.fighters ?? []);
  const own = fighters.find(({ creature }) => table.owns(creature) && mayEndPhase(creature, table));
  return own ? { as: own.creature.uuid, args: { phase: presentPhase(table) } } : null;
}

/** The round's phases for the tracker's header, or null in a game that has none. A GM may click any of them. */
export async function phaseBar(combat: Combat.Implementation): Promise<HTMLElement | null> {
  const phases = phasesInPlay();
  if (phases.length === 0) return null;
  const now = combat.started ? phaseOf(combat).index : -1;
  const numbered = phases.filter(({ opening }) => !opening);
  const rows = phases
    .map((phase, index) => ({ ...phase, index, number: numbered.indexOf(phase) + 1, current: index === now }))
    .filter(({ index }) => phasesOfRound(phases, combat.round).includes(index));
  const bar = document.createElement("div");
  bar.className = "housebox hb-phases";
  bar.innerHTML = await render("apps/phases", {
    rows,
    hint: phases[now]?.hint,
    steps: game.user.isGM && now >= 0,
    ending: ending(),
  });
  for (const button of bar.querySelectorAll<HTMLElement>("[data-phase]")) {
    const index = Number(button.dataset.phase);
    button.addEventListener("click", () => void politely(() => markPhase(combat, { round: combat.round, index })));
  }
  bindControls(bar, {});
  return bar;
}

export function actsInThisPhase(combatant: Combatant.Implementation): boolean {
  const combat = combatant.parent;
  if (!combat?.started || combatant.isDefeated) return false;
  return phasesInPlay()[phaseOf(combat).index]?.acts?.includes(sideOf(combatant)) ?? false;
}
