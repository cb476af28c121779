import type { SpellTable } from "../model";

// The spells a day of 3.5. A word is a class level from 1, and its digits are spell levels from 0. A dash is no slot at all.
const BARD =
  "2 30 31 320 331 332 3320 3331 3332 33320 33331 33332 " +
  "333320 433331 443332 4443320 4444331 4444432 4444443 4444444";
const PRIEST =
  "31 42 421 532 5321 5332 64321 64332 644321 644332 6544321 6544332 " +
  "65544321 65544332 655544321 655544332 6555544321 6555544332 6555554433 6555554444";
const WARRIOR = "- - - -0 -0 -1 -1 -10 -10 -11 -110 -111 -111 -2110 -2111 -2211 -2221 -3221 -3332 -3333";
const SORCERER =
  "53 64 65 663 664 6653 6664 66653 66664 666653 666664 6666653 " +
  "6666664 66666653 66666664 666666653 666666664 6666666653 6666666664 6666666666";
const WIZARD =
  "31 42 421 432 4321 4332 44321 44332 444321 444332 4444321 4444332 " +
  "44444321 44444332 444444321 444444332 4444444321 4444444332 4444444433 4444444444";

const TABLES: Record<SpellTable, string> = {
  bard: BARD,
  cleric: PRIEST,
  druid: PRIEST,
  paladin: WARRIOR,
  ranger: WARRIOR,
  sorcerer: SORCERER,
  wizard: WIZARD,
};

/** Slots of a spell level, or null where the class has none yet. A 0 gives bonus slots only. The last row serves from there on. */
export function tableSlots(table: SpellTable, classLevel: number, spellLevel: number): number | null {
  const digit = TABLES[table].split(" ").slice(0, classLevel).at(-1)?.[spellLevel] ?? "-";
  return digit === "-" ? null : Number(digit);
}

/** A modifier gives a slot of each level up to its own, and another for every four points beyond. */
export function bonusSlots(modifier: number, spellLevel: number): number {
  return spellLevel > 0 && modifier >= spellLevel ? 1 + Math.floor((modifier - spellLevel) / 4) : 0;
}
