import type { ActionName } from "../../engine/action";
import { defineChange, type Draft } from "../../engine/change";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import type { Sum } from "../../engine/parts";
import { s, type Values } from "../../engine/schema";
import { refuse, t, type Text } from "../../engine/text";

export type XpOrigin = (typeof XP_ORIGINS)[number];

/** `fight` is the id of the fight that earned it, for a game in which a fight pays each character once. */
export const AWARD = { amount: s.int(), fight: s.text() };

/** What differs between the games that have experience points. */
export interface XpRules {
  /** Stores a gain or, if the amount is negative, a loss. */
  add(draft: Draft, award: Values<typeof AWARD>, gameState: GameState): void;
  /** For a game with a table of levels. `next` is null where no further level is open. */
  progress?(creature: Creature, gameState: GameState): { xp: number; next: number | null };
  /** The percentage added to every award. */
  percent?(creature: Creature, gameState: GameState): Sum;
  /** The action that is offered on the card to someone who is ready for a level. */
  levelUp?: { action: ActionName; label: Text };
}

declare module "../../engine/rule-module" {
  interface Ruleset {
    xp?: XpRules;
  }
}

/** Experience gained or lost, with any bonus already counted in. */
export const gainXp = defineChange({
  type: "rules.xp",
  shape: AWARD,
  describe: ({ amount }) => t(amount < 0 ? "xp.loses" : "xp.gains", { amount: Math.abs(amount) }),
  apply(draft, award, gameState) {
    (gameState.ruleset.xp ?? refuse("xp.none")).add(draft, award, gameState);
  },
});

/** `XpRules.add` for a game that keeps one total. */
export function addXp(holder: { xp: number }, amount: number): void {
  holder.xp = Math.max(0, holder.xp + amount);
}

export function isReadyForLevel(gameState: GameState, creature: Creature, gained = 0): boolean {
  const progress = gameState.ruleset.xp?.progress?.(creature, gameState);
  return progress !== undefined && progress.xp + gained >= (progress.next ?? Infinity);
}

export interface Earning {
  origin: XpOrigin;
  amount: number;
  /** In place of the origin's name. */
  label?: Text;
}

/** Where experience comes from. Each is the tag that bonuses to the stat "xp" see. */
export const XP_ORIGINS = ["monsters", "treasure", "story"] as const;
