import { same } from "../../engine/schema";
import type { Bonus } from "../../mechanics/bonuses/bonus";
import type { About, Step, Stored } from "../step";
import { focusEntry, qualityBonuses } from "./focus";
import { spellEntry, wornBonuses } from "./magic";
import { numberOf, recordOf, retire, rowsOf, textOf } from "./old-data";
import { originBonuses } from "./origins";

function bonusesOf(system: Stored, type: string): Bonus[] {
  if (type === "quality") return qualityBonuses(recordOf(system.qualities));
  return type === "class" || type === "ancestry" ? originBonuses(system, type) : wornBonuses(system, type);
}

function item(system: Stored, { type }: About): void {
  const [rules, added] = [recordOf(system.rules), bonusesOf(system, type)];
  if (added.length > 0) system.rules = { ...rules, bonuses: [...rowsOf(rules.bonuses), ...added] };
}

/** Which old list an entry came from. */
function listOf({ tags, ends }: Stored): string {
  if (!Array.isArray(tags)) return "";
  if (tags.includes("focus")) return ends === "used" ? "strikes" : "guards";
  return tags.includes("spell") ? "magic" : "";
}

/** Three lists become one. A token that overrode only some of them still has its actor's entries from the others. */
function actor(system: Stored, { base }: About): void {
  const { lasting: magic } = recordOf(retire(system, ["spells"]).spells);
  const { strikes, guards, grit } = retire(system.focus, ["strikes", "guards", "grit"]);
  const lists: Stored = { magic, strikes, guards };
  const firstGrit = rowsOf(guards).find(({ effect }) => effect === "grit");
  const before = rowsOf(recordOf(system.lasting ?? base?.lasting).entries);
  const entries = [
    ...before.filter((entry) => !Array.isArray(lists[listOf(entry)])),
    ...rowsOf(magic).map(spellEntry),
    ...rowsOf(strikes).map((strike) => focusEntry(strike)),
    ...rowsOf(guards).map((guard) => focusEntry(guard, guard === firstGrit ? numberOf(grit) : 0)),
  ];
  if (!same(entries, before)) system.lasting = { entries };
}

function naming({ id, name, phrase }: { id: string; name: string; phrase: string }): Stored {
  return { id, name, phrase };
}

const NO_TIME = { rounds: 0, ownTurns: 0, turns: 0, over: [] };

/** What each old change becomes, so that a card still says what it did, and one that was waiting can be applied. */
const CHANGES = new Map<string, (old: Stored) => [type: string, data: object]>([
  ["spells.enchant", (old) => ["lasting.begin", spellEntry(old)]],
  ["spells.release", (old) => ["lasting.end", naming(spellEntry(old))]],
  ["spells.wane", ({ turns }) => ["lasting.elapse", { ...NO_TIME, turns }]],
  ["focus.readyStrike", (old) => ["focus.readyPower", focusEntry(old)]],
  ["focus.raiseGuard", (old) => ["focus.readyPower", focusEntry(old, numberOf(old.grit))]],
  ["focus.useStrike", (old) => ["lasting.use", naming(focusEntry(old))]],
  ["focus.lowerGuards", () => ["lasting.elapse", { ...NO_TIME, ownTurns: 1 }]],
]);

function message({ changes }: Stored): void {
  for (const change of rowsOf(changes)) {
    const convert = CHANGES.get(textOf(change.type));
    if (convert) [change.type, change.data] = convert(recordOf(change.data));
  }
}

/** In format 1, White Box, Focus and Qualities each had shapes of their own for bonuses and for what lasts. */
export const whiteboxBonuses: Step = {
  format: 2,
  actor,
  item,
  message,
};
