import { rankOf } from "./deck";
import type { Spell } from "./model";

/** How many others may have a card's after-effect: two for a Queen, and everyone in a King's aura. */
export function mostSharers({ code, sentence }: Spell): number {
  const rank = rankOf(code);
  if (sentence || (rank !== "Q" && rank !== "K")) return 0;
  return rank === "Q" ? 2 : Infinity;
}

/** A Spade's after-effect is not lent: its caster moves more creatures with it instead. */
export function canShare(spell: Spell): boolean {
  return spell.suit !== "S" && mostSharers(spell) > 0;
}
