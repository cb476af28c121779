import type { ItemType } from "../engine/creature";
import { s, type Shape, type Spec } from "../engine/schema";

/** Token icons of format 1 whose states are now conditions, which have icons of their own. */
export const RETIRED_ICONS = ["chip-prone", "chip-helpless", "knockedDown", "terrified"];

const ROWS = s.list(s.json());
const [WORD, COUNT, WORDS] = [s.text(), s.int(), s.list(s.text())];
export const KIM_SPELL: Record<string, Spec> = {
  ...{ touch: WORD, save: WORD, halves: s.bool(), dice: WORD, heals: s.bool(), descriptors: WORDS, chip: s.json() },
  ...{ mostTimes: COUNT, bmbPerTime: COUNT, addedEach: COUNT, mostAdded: COUNT, mostHitDice: s.optionalInt() },
};
export const SECOND_SPELL: Record<string, Spec> = {
  ...{ effect: WORD, dice: WORD, dicePerLevel: WORD, mostLevels: COUNT, saveHalves: s.bool(), element: WORD },
};
export const ANCESTRY_NUMBERS = ["missileBonus", "foeBonus", "humanoidBonus", "acBonus", "acLarge"];
const TRAITS = { "kim.traits": ROWS };
const WORN_MAGIC = {
  ...under("treasure", { grants: s.json(), extraDice: s.text(), plus: s.text(), against: s.text() }),
  ...under("treasure", { armor: s.int(), strength: s.int() }),
};
const USED_MAGIC = { "treasure.power": s.json(), "treasure.raises": s.text(), "treasure.regenerates": s.int() };

function under(path: string, fields: Record<string, Spec>): Record<string, Spec> {
  return Object.fromEntries(Object.entries(fields).map(([key, spec]) => [`${path}.${key}`, spec]));
}

/**
 * The old fields that each step reads, by "actor" or an item's type and then by path. Foundry drops whatever a data model
 * does not list before any step could see it, so these are known from the start, while the steps are loaded only for work.
 * A step sets each to null when it has done with it.
 */
export const RETIRED: Record<string, Partial<Record<"actor" | ItemType, Record<string, Spec>>>> = {
  whiteboxBonuses: {
    actor: { spells: s.json(), ...under("focus", { strikes: ROWS, guards: ROWS, grit: s.int() }) },
    weapon: WORN_MAGIC,
    armor: WORN_MAGIC,
    gear: WORN_MAGIC,
    class: { "whitebox.saves": ROWS },
    ancestry: under("whitebox", {
      saves: ROWS,
      foes: s.list(s.text()),
      ...Object.fromEntries(ANCESTRY_NUMBERS.map((key) => [key, s.int()])),
    }),
    quality: {
      ...under("qualities", { hpPerDie: s.int(), standing: ROWS }),
      ...under("qualities.powers", { effect: s.text(), amount: s.text(), grows: s.bool(), shieldAdds: s.int() }),
    },
  },
  laterBonuses: {
    actor: { "line.effects": ROWS, "adnd2e.prone": s.bool(), "adnd2e.fear": s.text(), "adnd2e.sizings": ROWS },
    class: TRAITS,
    ancestry: TRAITS,
    ability: TRAITS,
  },
  whiteboxPowers: {
    spell: { "spells.form": s.json(), "spells.reverse": s.json(), "spells.reversible": s.bool() },
    weapon: USED_MAGIC,
    armor: USED_MAGIC,
    gear: USED_MAGIC,
  },
  laterPowers: {
    spell: { ...under("kim", KIM_SPELL), ...under("adnd2e", SECOND_SPELL) },
    weapon: { "kim.rider": WORD },
    ancestry: { "kim.immunities": WORDS },
    ability: { "kim.immunities": WORDS },
  },
};

function withField(shape: Shape, [key = "", ...rest]: string[], spec: Spec): Shape {
  const within = (own?: Spec): Spec => {
    if (own?.kind === "list") return { ...own, of: within(own.of) };
    return own?.kind === "object"
      ? { ...own, shape: withField(own.shape, rest, spec) }
      : { ...spec, retired: true, hidden: true };
  };
  return { ...shape, [key]: within(shape[key]) };
}

/** A stored shape, with the old fields that steps read. Each one's parent must still exist: a whole section goes as one field. A path through a list means each row's field. */
export function withRetired(type: "actor" | ItemType, shape: Shape): Shape {
  return Object.values(RETIRED)
    .flatMap((fields) => Object.entries(fields[type] ?? {}))
    .reduce((all, [path, spec]) => withField(all, path.split("."), spec), shape);
}
