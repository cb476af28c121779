export type Stored = Record<string, unknown>;
export type Kind = "actor" | "item" | "message";

/** What a step may know of a document, beside its `system` data. */
export interface About {
  type: string;
  /** For an unlinked token's overrides, the UUID of the token's actor. */
  uuid: string;
  /** The id of the game that the world is playing. */
  game: string;
  /** A message's rolls, parsed. A step may edit or replace the list. */
  rolls: Stored[];
  /** Only for an unlinked token's overrides: its base actor's `system`, which has been migrated already. */
  base?: Stored;
  /** A step sets this to have the item or message deleted. */
  deleted?: boolean;
}

/**
 * Brings stored `system` data up to one format from the one before, by editing it in place. An unlinked token holds
 * only what it overrides, and `actor` is given just that: a step changes what it finds and never fills in what it does not.
 */
export interface Step extends Partial<Record<Kind, (system: Stored, about: About) => void>> {
  format: number;
}
