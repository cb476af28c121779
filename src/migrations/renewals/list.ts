/** One sort of compendium entry whose copies in a world take today's rules. */
export interface Renewal {
  pack: string;
  /** Of the pack's entries, or of the items that its actors hold. */
  types: string[];
  /** The paths that tell which entry a document copies, and that it is unedited. `format-1.json` rests on them. */
  reads: string[];
  /** The paths under `system` of the values and lists that it then takes from that entry, after every step. */
  takes: string[];
}

const RULES = ["rules.bonuses", "rules.powers"];

function under(path: string, keys: string): string[] {
  return keys.split(" ").map((key) => `system.${path}.${key}`);
}

export const RENEWALS: readonly Renewal[] = [
  {
    pack: "whitebox-monsters",
    types: ["monster"],
    reads: under("bestiary", "specials regenerates"),
    takes: [...RULES, "bestiary.specials", "bestiary.regenerates"],
  },
  {
    pack: "whitebox-monsters",
    types: ["weapon"],
    reads: under("bestiary", "note save saveBonus"),
    takes: [...RULES, "bestiary.note", "bestiary.save", "bestiary.saveBonus"],
  },
  {
    pack: "whitebox-spells",
    types: ["spell"],
    reads: ["system.identifier", ...under("spells", "form reverse reversible")],
    takes: RULES,
  },
  {
    pack: "whitebox-magic-items",
    types: ["weapon", "armor", "gear"],
    reads: [
      "system.identifier",
      ...under("treasure", "magical power raises regenerates grants extraDice plus against armor strength"),
    ],
    takes: [...RULES, "inventory.cursed"],
  },
  {
    pack: "kim-spells",
    types: ["spell"],
    reads: ["system.identifier", ...under("kim", "touch save halves dice mostTimes mostAdded heals descriptors chip")],
    takes: RULES,
  },
  {
    pack: "adnd2e-spells",
    types: ["spell"],
    reads: ["system.identifier", ...under("adnd2e", "effect dice dicePerLevel mostLevels saveHalves element")],
    takes: RULES,
  },
  {
    pack: "adnd2e-abilities",
    types: ["ability"],
    reads: ["system.identifier", "system.adnd2e.perDay"],
    takes: ["rules.powers"],
  },
  {
    pack: "lighthack-foes",
    types: ["monster"],
    reads: under("bestiary", "specials"),
    takes: [...RULES, "bestiary.specials"],
  },
  { pack: "kim-foes", types: ["weapon"], reads: ["system.kim.rider"], takes: RULES },
  { pack: "kim-foes", types: ["monster"], reads: ["name", "system.description", "system.kinds"], takes: RULES },
  {
    pack: "adnd2e-foes",
    types: ["monster"],
    reads: ["name", "system.description", "system.kinds", "system.bestiary.regenerates"],
    takes: [...RULES, "bestiary.regenerates"],
  },
];
