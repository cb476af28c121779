import type { Context } from "../../engine/action";
import { joinEntries, type Entry } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { judgedBy, type RollKind, type Verdict } from "../../engine/dice";
import { goodOrBad, reachingRoll } from "../../engine/dice/checks";
import { modifiersOf, type GameState } from "../../engine/game-state";
import { part, sum, totalOf, type Part } from "../../engine/parts";
import type { Option } from "../../engine/schema";
import { refuse, t, type Text } from "../../engine/text";
import { activeBonuses } from "../bonuses/active";
import { numberWith } from "../bonuses/numbers";
import { chanceAsModified } from "../bonuses/odds";
import { rollAsModified } from "../bonuses/rolls";
import { usedUp } from "../conditions/lasting";
import { fire } from "../powers/events";

export interface SaveRequest {
  /** What the save is against, such as "spell" or "poison". */
  tags?: readonly string[];
  /** The words that choose which of the game's saves it is, where not all of the tags should. */
  against?: readonly string[];
  parts?: readonly Part[];
  /** Whose doing it is, where that is known. */
  foe?: Creature | null;
  /** The bare class number, with no bonus of any kind. */
  bare?: boolean;
  /** The GM has set the creature's immunities aside. */
  overruled?: boolean;
  /** The number to reach, in a game where the danger sets it. */
  dc?: number;
  /** What the card calls the roll, if not by the number that it needs. */
  label?: Text;
}

/** What a game makes of the words that a save is against. */
export interface SaveKind {
  /** The game's own words for it, which bonuses may also ask for. */
  tags: readonly string[];
  title?: Text;
}

/** All that differs between the games' saving throws. */
export interface SaveRules {
  rule: string;
  /** What a dialog offers to save against. A blank value is a save against nothing in particular. */
  choices: readonly Option[];
  kindOf(tags: readonly string[], gameState: GameState): SaveKind;
  /** The number to reach. Each of these is given the request's tags, with the kind's in front. */
  target(creature: Creature, tags: readonly string[], dc?: number): number;
  /** What is added even to a bare save. */
  base?(creature: Creature): Part[];
  parts?(creature: Creature, tags: readonly string[], gameState: GameState): Part[];
  isImmune?(creature: Creature, tags: readonly string[], gameState: GameState): boolean;
  /** A natural 20 always saves, and a natural 1 never. */
  naturals?: boolean;
  /** Without one, the stored roll has no verdict of its own. */
  roll?: RollKind<{ target: number }>;
  /** For a game in which points can turn a save once it is rolled: what waits on the card, or null if nothing does. */
  hold?(context: Context, creature: Creature, save: RolledSave, consequence: Consequence): Promise<SaveResult | null>;
}

declare module "../../engine/rule-module" {
  interface Ruleset {
    saves?: SaveRules;
  }
}

/** Its entry holds what the roll used up, and belongs on the card. */
export interface RolledSave extends Entry {
  /** What was added to the die. */
  parts: Part[];
  made: boolean;
  /** No die was rolled, and the figures are 0. */
  immune: boolean;
  natural: number;
  total: number;
  /** The number that it had to reach. */
  target: number;
  tags: readonly string[];
}

/** What comes of a save. While points may still turn it, `open` is set, and its buttons bring the rest. */
export interface SaveResult extends Entry {
  verdict?: Verdict;
  open?: boolean;
}

/** Says what follows from a save. A game that holds the save open asks about both results, so this may only roll dice. */
export type Consequence = (made: boolean, save?: RolledSave) => SaveResult | Promise<SaveResult>;

export function saveVerdict(made: boolean): Verdict {
  return goodOrBad(made, t("save.made"), t("save.failed"));
}

export const saveRoll = reachingRoll("SaveRoll", "1d20", saveVerdict);

export function saveRulesOf({ ruleset }: GameState): SaveRules {
  return ruleset.saves ?? refuse("save.none");
}

function tagsOf({ tags = [], against = tags }: SaveRequest, gameState: GameState): string[] {
  return [...new Set([...saveRulesOf(gameState).kindOf(against, gameState).tags, ...tags])];
}

/** Everything that is added to the die. Sheets show the same parts. */
export function saveParts(gameState: GameState, creature: Creature, request: SaveRequest = {}): Part[] {
  const rules = saveRulesOf(gameState);
  const base = rules.base?.(creature) ?? [];
  if (request.bare) return sum(base).parts;
  const tags = tagsOf(request, gameState);
  return sum([
    ...base,
    ...(rules.parts?.(creature, tags, gameState) ?? []),
    ...modifiersOf(gameState, creature, "save", { tags, foe: request.foe }),
    ...(request.parts ?? []),
  ]).parts;
}

/** The number that a save must reach, which rules may change. */
export function saveNumber(gameState: GameState, creature: Creature, tags: string[] = [], dc?: number): number {
  const own = [part("", saveRulesOf(gameState).target(creature, tags, dc))];
  return numberWith(gameState, creature, "saveNumber", own, { tags }).total;
}

/** Null where bonuses bring dice whose odds cannot be given exactly. */
export function chanceToSave(gameState: GameState, creature: Creature, tags: string[]): number | null {
  const [added, target] = [totalOf(saveParts(gameState, creature, { tags })), saveNumber(gameState, creature, tags)];
  const bonuses = activeBonuses(gameState, creature, "save", { tags });
  return chanceAsModified("1d20", added, bonuses, (roll) => isMade(saveRulesOf(gameState), roll, target));
}

function isMade(rules: SaveRules, { natural, total }: { natural: number; total: number }, target: number): boolean {
  return rules.naturals && (natural === 1 || natural === 20) ? natural === 20 : total >= target;
}

/** Every saving throw of every game is rolled here. */
export async function rollSave(context: Context, creature: Creature, request: SaveRequest = {}): Promise<RolledSave> {
  const { dice, gameState } = context;
  const rules = saveRulesOf(gameState);
  const tags = tagsOf(request, gameState);
  if (!request.bare && !request.overruled && rules.isImmune?.(creature, tags, gameState))
    return { made: true, immune: true, natural: 0, total: 0, parts: [], target: 0, tags };

  const target = saveNumber(
    gameState,
    creature,
    tagsOf({ tags: request.against ?? request.tags }, gameState),
    request.dc,
  );
  const bonuses = request.bare ? [] : activeBonuses(gameState, creature, "save", { tags, foe: request.foe });
  const parts = saveParts(gameState, creature, request);
  const { natural, total, lines } = await rollAsModified(dice, "1d20", bonuses, {
    // A monster's number would give away its Hit Dice.
    label: request.label ?? (creature.type === "monster" ? t("save.title") : t("save.needs", { target })),
    parts,
    by: creature.uuid,
    kind: rules.roll && judgedBy(rules.roll, { target }),
  });
  const made = isMade(rules, { natural, total }, target);
  const event = { foe: request.foe, tags: ["save", ...tags], values: { die: natural, total, margin: total - target } };
  const entry = joinEntries([{ lines, changes: usedUp(bonuses) }, await fire(context, creature, "rolled", event)]);
  return { made, immune: false, natural, total, parts, target, tags, ...entry };
}

/** Rolls a save and gives what follows from it. In a game without saves, it is failed. */
export async function onSave(
  context: Context,
  creature: Creature,
  request: SaveRequest,
  consequence: Consequence,
): Promise<SaveResult> {
  const rules = context.gameState.ruleset.saves;
  if (!rules) return consequence(false);
  const save = await rollSave(context, creature, request);
  const follows: Consequence = (made) => consequence(made, save);
  const result = (await rules.hold?.(context, creature, save, follows)) ?? (await follows(save.made));
  return { ...result, ...joinEntries([save, result]) };
}
