import type { Context } from "../../engine/action";
import { joinEntries, type Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { Moment, RuleModule } from "../../engine/rule-module";
import { loadScripts } from "../../engine/scripts";
import { actingAs, underName, upkeepOf } from "../../engine/upkeep";
import type { Span } from "../../mechanics/time/span";
import { isPresent, roster } from "../party/data";

/** A moment of the party's that falls in the span, or something else that each member who is present does in it. */
export type Doing = Moment | ((member: Creature) => Entry | null);

/** Everyone outside the party, with the rules that may have something to run down for them. */
function outsiders({ gameState }: Context, party: readonly Creature[]): { creature: Creature; rules: RuleModule[] }[] {
  const found = new Map<string, { creature: Creature; rules: RuleModule[] }>();
  for (const module of gameState.modules) {
    for (const creature of module.timePasses && module.actor ? gameState.keeping(module.actor) : []) {
      found.set(creature.uuid, { creature, rules: [...(found.get(creature.uuid)?.rules ?? []), module] });
    }
  }
  for (const { uuid } of party) found.delete(uuid);
  return [...found.values()];
}

/** What a span does to every creature, each under its name. It all goes on one card, so that one Undo covers it. */
export async function timeForAll(
  context: Context,
  span: Span,
  doing?: Doing,
): Promise<{ party: Required<Entry>; others: Required<Entry> }> {
  await loadScripts(context.gameState.modules);
  const members = roster(context.gameState);

  async function timeFor(creature: Creature, rules: readonly RuleModule[], withParty: boolean): Promise<Entry> {
    const own = { ...actingAs(context, creature), span, withParty };
    const entries: (Entry | null | undefined)[] = [];
    for (const module of rules)
      entries.push(await module.timePasses?.({ ...own, earlier: joinEntries(entries).changes }));
    if (withParty && doing) entries.push(typeof doing === "string" ? await upkeepOf(own, doing) : doing(creature));
    const entry = joinEntries(entries);
    return { ...entry, lines: underName(creature, entry.lines) };
  }

  const [party, others]: [Entry[], Entry[]] = [[], []];
  for (const member of members) party.push(await timeFor(member, context.gameState.modules, isPresent(member)));
  for (const { creature, rules } of outsiders(context, members)) {
    const { lines = [], changes } = await timeFor(creature, rules, false);
    others.push({ lines: lines.map((line) => ({ ...line, only: "gm" })), changes });
  }
  return { party: joinEntries(party), others: joinEntries(others) };
}
