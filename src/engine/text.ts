/** Words to be translated when they are shown, so that each reader of a stored card gets their own language. */
export interface Phrase {
  key: string;
  data?: Record<string, Text | number>;
}

/** Something to show. A bare string is a user's own text and is never translated or read as markup; a list is joined with commas. */
export type Text = string | Phrase | Text[];

/** A phrase from the language file. The key is written without its leading "HB.". */
export function t(key: string, data?: Phrase["data"]): Phrase {
  return data ? { key, data } : { key };
}

export const FOR_GM = "forGM";

/** Words that a GM reads, and those that a player reads in their place. */
export function forGM(text: Text | number, others: Text | number): Phrase {
  return { key: FOR_GM, data: { text, others } };
}

/** A number with its sign, as a modifier is printed. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Thrown when a rule or an input says no. The user sees the reason, and nothing is written. */
export class Refusal extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.key);
  }
}

/** Thrown when the user closes a dialog. Nothing is written and nothing needs saying. */
export class Cancelled extends Error {}

export function refuse(key: string, data?: Phrase["data"]): never {
  throw new Refusal(t(key, data));
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
