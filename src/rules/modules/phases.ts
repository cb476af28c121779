import { actorAction } from "../action";
import type { Creature } from "../creature";
import type { Module } from "../module";
import { s } from "../schema";
import { fighterOf, type Table } from "../table";
import { refuse } from "../text";
import { askGM } from "../writes/errands";

/** Names the present phase of the present fight. Empty where there is none. */
export function presentPhase(table: Table): string {
  const fight = table.fight();
  return fight?.phase === undefined ? "" : `${fight.id}.${fight.round}.${fight.phase}`;
}

export function mayEndPhase(creature: Creature, table: Table): boolean {
  const side = table.ruleset.initiative.phases?.[table.fight()?.phase ?? -1]?.endedBy;
  return side !== undefined && fighterOf(table, creature)?.side === side;
}

/** A player ends their side's phase. It names the phase, so that two who click together end only the one. */
const endPhase = actorAction({
  args: { phase: s.text() },
  async run({ actor, table, host }, { phase }) {
    const now = presentPhase(table);
    if (phase && phase !== now) return;
    if (!mayEndPhase(actor, table)) refuse("phases.notYours", { name: actor.name });
    if (!table.isGM) return askGM(table, "phases.endPhase", { phase: now });
    await host.endPhase();
  },
});

/** A part of any game whose initiative has phases that a side may end. */
export const phases: Module = { id: "phases", actions: { endPhase }, errands: ["endPhase"] };
