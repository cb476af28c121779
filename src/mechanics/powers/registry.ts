import type { Context } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import type { Option } from "../../engine/schema";
import { wholeModules } from "../../engine/scripts";
import type { Text } from "../../engine/text";
import type { Scope } from "../facts/facts";
import type { Invocation, Parties } from "./invocation";
import type { OutcomeDetail, PowerOutcome } from "./power";

/** A moment at which powers go off. */
export interface Trigger {
  /** It completes "When…", as in "it hits". */
  label: Text;
  /** Whether the event has another creature in it. */
  hasOther?: boolean;
  /** The facts of the moment that it supplies, besides `tags`. */
  facts?: readonly string[];
}

/** What an outcome's `what` holds. */
export interface Subject {
  label: Text;
  options?(gameState: GameState): Option[];
  /** Words besides the options may be typed. */
  open?: boolean;
  /** It is a list, with commas between. */
  many?: boolean;
  /** It may be left empty. */
  optional?: boolean;
  /** It names another power of the same holder. */
  sibling?: boolean;
}

/** One outcome as it runs. */
export interface OutcomeCall extends Parties {
  context: Context;
  use: Invocation;
  outcome: PowerOutcome;
  /** Whom it happens to: the target or the holder. */
  subject: Creature;
  scope: Scope;
  isCost: boolean;
  /** Works out its amount, and rolls it anew at each call. */
  amount(this: void): Promise<number>;
}

/** A sort of thing that a power can do. */
export interface OutcomeType {
  label: Text;
  /** Those of an outcome's general fields that mean something for this type. */
  fields: readonly OutcomeDetail[];
  what?: Subject;
  /** It makes sense as a cost. */
  cost?: boolean;
  /** It makes sense only with these triggers. */
  triggers?: readonly string[];
  /** It refuses if it is written wrongly, or is a cost that cannot be met. */
  run(call: OutcomeCall): Entry | null | Promise<Entry | null>;
}

export type OutcomeTypes = Record<string, Omit<OutcomeType, "label">>;

declare module "../../engine/rule-module" {
  interface RuleModule {
    /** By name. Powers store the name, so it never changes. The last module to give one wins. */
    triggers?: Record<string, Trigger>;
    outcomes?: Record<string, OutcomeType>;
  }
}

export function triggersIn({ modules }: Pick<GameState, "modules">): Map<string, Trigger> {
  return new Map(modules.flatMap(({ triggers = {} }) => Object.entries(triggers)));
}

export async function outcomesIn(gameState: GameState): Promise<Map<string, OutcomeType>> {
  return new Map((await wholeModules(gameState)).flatMap(({ outcomes = {} }) => Object.entries(outcomes)));
}
