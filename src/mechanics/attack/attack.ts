import type { Context } from "../../engine/action";
import type { Change } from "../../engine/change";
import { joinEntries, type Button, type Entry, type Line } from "../../engine/chat-card";
import type { Creature, Item } from "../../engine/creature";
import { fillFacts } from "../../engine/dice/formula";
import { rollData } from "../../engine/dice/roll-data";
import { modifiersOf, step, type GameState } from "../../engine/game-state";
import { sum, totalOf, type Part, type Sum } from "../../engine/parts";
import type { Situation } from "../../engine/rule-module";
import { t, type Text } from "../../engine/text";
import { activeBonuses, rollBonuses, type RollBonus } from "../bonuses/active";
import { limitParts } from "../bonuses/numbers";
import { usedUp } from "../conditions/lasting";

/** Where any module may take part in every game's attacks, in the order in which the steps come. */
export interface AttackSteps {
  /** Edits an attack as it is declared. It also runs to show odds, so it may do nothing else. */
  amend?(attack: Attack, gameState: GameState): void;
  /** Sees every attack that one click may make, before any die is rolled. It may ask the user, refuse, or add lines. */
  question?(context: Context, attacks: readonly Attack[]): Promise<Line[] | void>;
  /** Whether a roll to hit is a critical hit. With this or `fumble`, a 20 always hits and a 1 misses. The last wins. */
  critical?: (context: Context, attack: Attack, toHit: ToHit) => Promise<boolean>;
  /** Whether a natural 1 is a fumble. The last wins. */
  fumble?: (context: Context, attack: Attack) => Promise<boolean>;
  /** Edits damage of 1 or more on its way to a victim. */
  defend?(harm: Harm, gameState: GameState): void;
  /** What else comes of a hit or a miss. */
  after?(context: Context, outcome: Outcome): Entry | null | Promise<Entry | null>;
}

/** What any game with a d20 attack says of it. */
export interface AttackRules<Options = never> {
  /** The game's own parts to hit and to damage, handed to `declareAttack`. Without options, as a plain click would. */
  declare(
    gameState: GameState,
    attacker: Creature,
    weapon: Item<"weapon">,
    target: Creature | null,
    options?: Options,
  ): Attack;
  /** Ascending. */
  armorClass(creature: Creature, gameState: GameState, situation: Situation): Sum;
  /** How far a blow reaches, where that is not the usual, and how far a missile carries. Both are in feet. */
  reach?(attacker: Creature, weapon: Item<"weapon">): number;
  longest?(attacker: Creature, weapon: Item<"weapon">): number;
  /** A natural 20 always hits, and a natural 1 never. */
  naturals?: boolean;
  /** Why a victim is safe from what a monster's blow does besides damage, if it is. */
  proofAgainst?(outcome: Outcome): Text | null;
}

declare module "../../engine/rule-module" {
  interface RuleModule {
    attackSteps?: AttackSteps;
    /** Strikes through the armour class parts that do not stack. The last module to have it wins. */
    stackArmor?: (parts: Part[], creature: Creature, gameState: GameState) => Part[];
  }
  interface Ruleset {
    attack?: AttackRules;
  }
}

/** A d20 attack as declared, in ascending terms: a game with THAC0 converts on the way in. */
export interface Attack {
  attacker: Creature;
  target: Creature | null;
  weapon: Item<"weapon">;
  ammunition?: Item<"gear">;
  /** Such as "missile" or "opportunity". */
  tags: readonly string[];
  hit: Part[];
  /** What bonuses do to the roll to hit, besides adding the numbers that are in `hit`. */
  hitBonuses: RollBonus[];
  /** The game's own parts. Bonuses to damage may depend on the die, so `blowOf` adds them. */
  damage: Part[];
  /** The weapon's own dice, which a critical multiplies. Empty for an attack that deals none. */
  formula: string;
  /** Dice that a critical leaves alone. */
  extraDice: { label: Text; formula: string }[];
  /** Roll the d20, or the weapon's dice, twice and keep the better. */
  hitTwice: boolean;
  damageTwice: boolean;
  /** The armour class to reach, where it is not the target's own. */
  ac?: number;
  /** The lowest natural roll that threatens a critical, where that is not the rule's usual one. */
  threat?: number;
  /** What making the attack uses up, hit or miss, and what the card says of it. */
  changes: Change[];
  lines: Line[];
  /** What a step has left open, such as a fumble save that points may still turn. */
  buttons?: Button[];
}

export interface ToHit {
  natural: number;
  total: number;
  /** Null with no target: the card then claims neither a hit nor a miss. */
  ac: number | null;
  hit: boolean | null;
}

export interface AttackRoll extends ToHit {
  critical: boolean;
  fumble: boolean;
}

/** Damage on its way to a victim. */
export interface Harm {
  /** Null if nobody is known to have dealt it, or that one has been deleted since. */
  attacker: Creature | null;
  victim: Creature;
  amount: number;
  /** From `harmTags`, such as "weapon", "magic", "silver", "melee" and "critical". */
  tags: readonly string[];
  weapon?: Item<"weapon">;
  /** What the d20 showed, if an attack dealt it. */
  die?: number;
  /** False for a fall, a cost or the like, which no foe dealt. */
  byFoe?: boolean;
  /** It passes every defence, because it is a cost or the GM has said so. */
  overruled?: boolean;
  /** The change that deals it. */
  as: { on(victim: Creature, data: { amount: number; byFoe?: boolean }): Change };
  lines: Line[];
}

/** How one attack ended. */
export interface Outcome
  extends
    Pick<Attack, "target" | "weapon" | "ammunition" | "tags">,
    Pick<AttackRoll, "natural" | "critical" | "fumble">,
    Partial<Pick<ToHit, "total" | "ac">> {
  /** Null if it was deleted while the blow waited on a card. */
  attacker: Creature | null;
  /** With no target it is "open", unless the die itself missed. A hit that something turned aside is "stopped". */
  result: "hit" | "miss" | "stopped" | "open";
  /** The damage that got past the victim's defences. */
  amount: number;
}

/** The module that fills one of the steps that only one can. A house rule comes last, so it replaces the game's own. */
export function attackStep<Name extends "critical" | "fumble">(
  { modules }: GameState,
  name: Name,
): AttackSteps[Name] | undefined {
  return modules.findLast(({ attackSteps }) => attackSteps?.[name])?.attackSteps?.[name];
}

export async function questionAttacks(context: Context, attacks: readonly Attack[]): Promise<Line[]> {
  const lines: Line[] = [];
  for (const { attackSteps } of context.gameState.modules)
    lines.push(...((await attackSteps?.question?.(context, attacks)) ?? []));
  return lines;
}

/** What every rule in play adds to a hit or a miss. */
export async function afterAttack(context: Context, outcome: Outcome): Promise<Required<Entry>> {
  const entries = [];
  for (const { attackSteps } of context.gameState.modules) entries.push(await attackSteps?.after?.(context, outcome));
  return joinEntries(entries);
}

type Declared = Pick<Attack, "attacker" | "target" | "weapon"> & Partial<Attack>;

/** An attack as the attacker's rules see it. Once the die is known they see that too, and whether it is critical. */
export function situationOf(
  { target, weapon, ammunition, tags = [] }: Declared,
  roll?: Pick<AttackRoll, "natural" | "critical">,
): Situation {
  const values = roll && { die: roll.natural };
  return { foe: target, weapon, ammunition, tags: roll?.critical ? [...tags, "critical"] : tags, values };
}

/** An attack as the rules of its target's armour class see it. */
export function defenceSituation(attack: Attack): Situation {
  return { ...situationOf(attack), foe: attack.attacker };
}

/** The ruleset's own figures for an attack, with what every rule in play adds to them. */
export function declareAttack(gameState: GameState, base: Declared): Attack {
  const { attacker, weapon, tags = [] } = base;
  const situation = situationOf(base);
  const attack: Attack = {
    formula: weapon.system.damage,
    damage: [],
    extraDice: [],
    hitTwice: false,
    damageTwice: false,
    changes: [],
    lines: [],
    ...base,
    tags,
    hit: [...(base.hit ?? []), ...modifiersOf(gameState, attacker, "hit", situation)],
    hitBonuses: rollBonuses(activeBonuses(gameState, attacker, "hit", situation)),
  };
  for (const module of gameState.modules) module.attackSteps?.amend?.(attack, gameState);
  if (attack.hitTwice) attack.hitBonuses.push(betterOfTwo());
  const facts = rollData(attacker);
  attack.formula = fillFacts(attack.formula, facts);
  attack.extraDice = attack.extraDice.map((extra) => ({ ...extra, formula: fillFacts(extra.formula, facts) }));
  return attack;
}

export function betterOfTwo(): RollBonus {
  return { label: t("attack.betterOfTwo"), mode: "higher", dice: "", value: 0 };
}

/** Ends what lasted for one use and went into this attack, hit or miss: the attacker's, and the target's guard. */
export function spentOn(
  gameState: GameState,
  attack: Attack,
  roll: Pick<AttackRoll, "natural" | "critical">,
): Change[] {
  const { attacker, target } = attack;
  return usedUp([
    ...activeBonuses(gameState, attacker, "hit", situationOf(attack)),
    ...activeBonuses(gameState, attacker, "damage", situationOf(attack, roll)),
    ...(target ? activeBonuses(gameState, target, "ac", defenceSituation(attack)) : []),
  ]);
}

/** Ascending armour class: the ruleset's own parts, every rule's bonuses, the stacking rule if there is one, and limits. */
export function armorClass(
  gameState: GameState,
  creature: Creature,
  own: readonly Part[],
  situation: Situation = {},
): Sum {
  const all = [...own, ...modifiersOf(gameState, creature, "ac", situation)];
  const parts = step(gameState, "stackArmor")?.(all, creature, gameState) ?? all;
  return sum([...parts, ...limitParts(totalOf(parts), activeBonuses(gameState, creature, "ac", situation))]);
}

/** The ascending armour class that an attack must reach, or null with no target. */
export function armorAgainst(attack: Attack, gameState: GameState): number | null {
  const { target, ac } = attack;
  const rules = gameState.ruleset.attack;
  return target && rules ? (ac ?? rules.armorClass(target, gameState, defenceSituation(attack)).total) : null;
}
