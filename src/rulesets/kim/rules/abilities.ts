export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Modifiers = Record<Ability, number>;

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

const SAVE_ABILITIES: Record<Save, [Ability, Ability]> = {
  fortitude: ["con", "str"],
  reflex: ["dex", "cha"],
  will: ["wis", "int"],
};

export function byAbility<T>(value: (ability: Ability) => T): Record<Ability, T> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Record<Ability, T>;
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** A save draws on the better of two abilities. */
export function saveAbility(save: Save, mods: Modifiers): Ability {
  const [usual, other] = SAVE_ABILITIES[save];
  return mods[other] > mods[usual] ? other : usual;
}
