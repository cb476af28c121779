import type { Action, ActorContext, Context } from "./action";
import { type ActionName } from "./action";
import type { Change, ChangeType, Draft } from "./change";
import type { Button, ChatCard, Entry, Line } from "./chat-card";
import type { Creature, Item, ItemType } from "./creature";
import type { RollKind, RollOptions } from "./dice";
import type { Fight, GameState, Side } from "./game-state";
import { type Lazy } from "./lazy";
import type { Part } from "./parts";
import type { Section } from "./schema/section";
import type { Text } from "./text";
import type { Badge, Panel, Tool, Window, WindowPanel } from "./view";

/** The numbers of a fight, to which a module's code may add. Bonuses as data reach more. */
export const STATS = ["hit", "damage", "ac", "save", "hpMax"] as const;
export type Stat = (typeof STATS)[number];

export interface Situation {
  /** The other creature: the target of an attack, or the attacker against an AC. */
  foe?: Creature | null;
  weapon?: Item<"weapon">;
  ammunition?: Item<"gear">;
  /** Numbers of the moment, by the name of the fact that reads each: "die", "amount". */
  values?: Record<string, number>;
  /** Such as "missile", "opportunity", or what a save is against: "poison", "spell". */
  tags?: readonly string[];
}

export const FIGHT_MOMENTS = ["fightStart", "roundStart", "turnStart", "turnEnd", "roundEnd", "fightEnd"] as const;
export type FightMoment = (typeof FIGHT_MOMENTS)[number];
export type PartyMoment = "questStart" | "milestone" | "questEnd" | "rest";
export type Moment = FightMoment | PartyMoment | "dungeonTurn";

export type Vitality = "up" | "dying" | "dead";

export interface DeathRule {
  /** The lowest that damage takes hit points. */
  floor(creature: Creature, gameState: GameState): number;
  vitality(creature: Creature, gameState: GameState): Vitality;
}

/** A token icon that mirrors stored state, and changes nothing. */
export interface Status {
  id: string;
  label: Text;
  img: string;
  shows(creature: Creature, gameState: GameState): boolean;
}

/** What Tempo hands out to a creature in place of Action Points. */
export interface Purse {
  holds(creature: Creature, gameState: GameState): boolean;
  count(creature: Creature): number;
  /** Throws away what is left and starts a quest with this many. */
  refill(context: ActorContext, count: number): Promise<Entry>;
  gain(context: ActorContext): Promise<Entry>;
  /** Pays for an Element's power, asking which to give up if need be. */
  spend(context: ActorContext): Promise<Change[]>;
}

/** A ruleset, a part of one, or a house rule. Every member but the id is optional. */
export interface RuleModule {
  /** Also the name of its sections, and the first word of its actions' and windows' names. */
  id: string;
  /** The rules page that explains it, as "pack/entry/page". */
  rule?: string;

  actor?: Section;
  items?: Partial<Record<ItemType, Section>>;
  /** A section for items of all types. Unlike `items`, it adds no type to the game. */
  everyItem?: Section;
  /** World settings, stored as `housebox.<id>.<key>`. */
  settings?: Section;
  /** State that belongs to no actor. Only a GM writes it. */
  world?: Section;
  /** Item types that it adds to the game, beyond those in `items`. */
  itemTypes?: readonly ItemType[];

  /** Its actions, upkeep and windows in a script of their own. `engine/scripts.ts` lists what a script may hold. */
  script?: () => Promise<{ default: object }>;
  actions?: Record<string, Action>;
  changes?: readonly ChangeType[];
  rolls?: readonly RollKind[];
  /** Called once for each creature at each moment. */
  upkeep?: Partial<Record<Moment, (context: ActorContext) => Entry | null | Promise<Entry | null>>>;
  /** Called once at a moment of a fight, after every creature's upkeep. */
  afterUpkeep?: (context: Context, moment: FightMoment, fight: Fight) => ChatCard | null | Promise<ChatCard | null>;
  /** Called once at one of the party's moments, on the GM's client, after every member's upkeep. */
  afterParty?(context: Context, moment: PartyMoment): Entry | null | Promise<Entry | null>;
  /** Plain values for macros and roll data, at `system.derived.<id>`. */
  derive?(creature: Creature, gameState: GameState): object;

  modifiers?(creature: Creature, stat: Stat, situation: Situation, gameState: GameState): Part[];
  /** Returns what is left of some damage before it lands. */
  absorb?(draft: Draft, amount: number, gameState: GameState): number;
  /** Reacts, in the same write, to damage of 1 or more. */
  afterDamage?(draft: Draft, damage: { amount: number; byFoe: boolean }, gameState: GameState): void;
  /** Values of its actor section that are stored along with hit points that someone types lower, which is not damage. */
  typedLoss?: object;
  /** For what a death does to other creatures. Also called when the death is undone, or the creature is raised. */
  afterDeath?: (creature: Creature, gameState: GameState) => Promise<ChatCard | null>;
  death?: DeathRule;
  /** Why a creature cannot act, where neither its wounds nor a condition says so. */
  incapacity?(creature: Creature, gameState: GameState): Text | null;
  purse?: Purse;

  sheet?: readonly Panel[];
  windows?: Record<string, Window | Lazy<Window>>;
  /** Its pieces of the party sheet. */
  partyPanels?: readonly WindowPanel[];
  tools?: readonly Tool[];
  statuses?: readonly Status[];
  badges?(creature: Creature, gameState: GameState): Badge[];
  /** A button beside one roll of any card that can be redone. `roller` is whose die it was. */
  rollButton?(roll: RollOptions & { index: number }, roller: Creature, gameState: GameState): Button | null;
  /** Buttons for the card on which these fighters, by id, have rolled for a round that is about to start. */
  initiativeButtons?(rolled: readonly string[], fight: Fight, gameState: GameState): Button[];
  /** The action that takes over when an item of a type is dropped on a sheet. It gets `{ item: uuid }`. */
  drops?: Partial<Record<ItemType, ActionName>>;
  /** The action that uses an owned item of a type, from the hotbar. It gets `{ item: id }`. */
  uses?: Partial<Record<ItemType, ActionName>>;
  /** Inline journal buttons by command: `[[/save poison]]` runs the action with "poison" as its `main` argument. */
  inline?: Record<string, ActionName>;
  /** Values under `system` that a new unlinked token keeps for itself, where it would otherwise follow its actor's. */
  ownOnToken?(creature: Creature, gameState: GameState): object | null;
  /** Hit points for a newly placed unlinked token, or null to keep the actor's. */
  rollHitPoints?: (context: ActorContext) => Promise<number | null>;
  /** The same from a printed list, given the full hit points of the actor's other tokens on the scene. */
  listedHitPoints?: (creature: Creature, gameState: GameState, taken: readonly number[]) => number | null;
}

/** What portable house rules may ask about a creature, in any game. */
export interface Profile {
  /** Whole Hit Dice. */
  hitDice: number;
  /** The faces of each, where they are not six. */
  hitDie?: number;
  /** By short name: str, dex, con, int, wis, cha, or the game's own. */
  scores: Record<string, number>;
  /** The game's own score that serves for one it lacks, such as `{ int: "craft" }`. */
  standIns?: Record<string, string>;
  mounted: boolean;
}

/** A step of a round, in a game whose fights go by phases. */
export interface Phase {
  label: Text;
  hint?: Text;
  /** The sides whose turn it is. Their turn-start upkeep runs as it begins. */
  acts?: readonly Side[];
  /** The side whose players may end it. The GM may end any. */
  endedBy?: Side;
  /** Only the first round has it. */
  opening?: boolean;
}

export interface InitiativeRoll extends Entry {
  values: Record<string, number>;
  /** Something other than the dice decided the order, so rolling again could not change it. */
  final?: boolean;
}

export interface Initiative {
  /** Rolled afresh each round, not only as the fight begins. */
  eachRound: boolean;
  /** A side takes its turn together: its members' turn-start upkeep runs when the first of them is reached. */
  bySide?: boolean;
  lowestFirst?: boolean;
  /** With these, no one combatant has the turn: the fight steps through them, round after round. */
  phases?: readonly Phase[];
  /** A value for each fighter whose `initiative` is null, by id. The others keep theirs. Without it nobody rolls. */
  roll?: (context: Context, fight: Fight) => Promise<InitiativeRoll>;
}

export interface Ruleset extends RuleModule {
  /** Modules that are always on in this game. */
  parts?: readonly RuleModule[];
  /** Modules that the GM switches, stored as `housebox.<ruleset>.rules.<module>`. One that `needs` another is off without it. `fixed` holds those of its settings that this game decides, and hides. */
  options?: readonly { module: RuleModule; on: boolean; needs?: string; fixed?: object }[];
  /** Other rulesets whose items count in this one. */
  borrows?: readonly string[];
  /** The shared item fields that mean something in this game, and so show on item sheets. Without it, all do. */
  itemFields?: readonly string[];
  /** Fields of its parts' sections that mean nothing in this game, such as "bestiary.xp". Sheets leave them out. */
  unused?: readonly string[];
  initiative: Initiative;
  /** Compendium actors, by UUID, for a first fight. `firstMove` tells a new player what to click, if not a foe and a weapon. */
  starter?: { party: readonly string[]; foes: readonly string[]; firstMove?: Text; adventure?: string };
  /** For a game that keeps levels elsewhere, such as on each class: what rules read as `system.level`. */
  level?(creature: Creature): number;
  profile(creature: Creature, gameState: GameState): Profile;
  /** For a game whose own classes cast with cards. In any other, the GM names the casters and `facts` has the score. */
  cardCasting?(creature: Creature): { byClass: boolean; intelligence: number };
  /** Armour class, Hit Dice and special abilities, as someone who learns them would be told. */
  reveal?(creature: Creature, gameState: GameState): Line[];
  /** Changes that portable rules hand out. Negative gold is a payment, and is refused if it cannot be met. */
  gold?(creature: Creature, amount: number): Change;
  raiseScore?(creature: Creature, score: string): Change;
  /** For a game without hit points: what the token's bar shows, and what editing it does. Damage and healing are refused. */
  bar?: {
    read(creature: Creature, gameState: GameState): { value: number; max: number };
    write(creature: Creature, value: number, gameState: GameState): Change;
    /** An empty bar takes a creature out of the fight, but need not kill it. */
    isDead(creature: Creature): boolean;
  };
}
