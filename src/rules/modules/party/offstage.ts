import type { Context } from "../../action";
import { joinEntries, type Card, type Entry } from "../../card";
import { actingAs, underName } from "../../upkeep";
import { roster } from "./data";

/** Time passes for monsters and NPCs too. It goes on the party's card, so that one Undo covers both, but only the GM reads it. */
export function withOffstage(context: Context, moment: "dungeonTurn" | "rest", card: Card): Card {
  const { table } = context;
  const party = new Set(roster(table).map(({ uuid }) => uuid));
  const entries: Entry[] = [];
  for (const module of table.modules) {
    const keepers = module.offstage && module.actor ? table.keeping(module.actor) : [];
    for (const creature of keepers.filter(({ uuid }) => !party.has(uuid))) {
      const { lines, changes } = joinEntries([module.offstage?.(actingAs(context, creature), moment)]);
      entries.push({ lines: underName(creature, lines).map((line) => ({ ...line, only: "gm" })), changes });
    }
  }
  const others = joinEntries(entries);
  // A change to a hidden creature would otherwise whisper the whole card, and tell the players that there is one.
  return others.changes.length > 0 ? { ...card, ...joinEntries([card, others]), only: "all" } : card;
}
