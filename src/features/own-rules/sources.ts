import type { Creature, Item } from "../../engine/creature";
import type { GameState } from "../../engine/game-state";
import type { Ruleset } from "../../engine/rule-module";
import { offers, type Source, type Wanted } from "../../mechanics/bonuses/sources";
import { rulesData } from "../../mechanics/rules-data";

export type HouseRule = Item<"houseRule">;

/** A rule names its games exactly. One for White Box alone stays out of a game that borrows White Box's items. */
export function isForGame({ system }: HouseRule, { id }: Pick<Ruleset, "id">): boolean {
  return system.games.length === 0 || system.games.includes(id);
}

export function isInForce(rule: HouseRule, ruleset: Pick<Ruleset, "id">): boolean {
  return rule.system.enabled && isForGame(rule, ruleset);
}

function sourceOf(rule: HouseRule): Source {
  const rules = rulesData.of(rule);
  // A roll names a bonus by its own name where it has one, which would leave the rule's unsaid.
  const name = (own: string): string => (own && own !== rule.name ? `${rule.name}: ${own}` : "");
  return {
    ...rules,
    name: rule.name,
    houseRule: rule.uuid,
    bonuses: rules.bonuses.map((bonus) => ({ ...bonus, name: name(bonus.name) })),
  };
}

/** For each list of rules in force, what has been asked of it so far. */
const indexes = new WeakMap<readonly HouseRule[], Map<string, Source[]>>();

/** The rules in force that apply to a creature and have something of the kind wanted, in the GM's order. */
export function houseRuleSources(creature: Creature, gameState: GameState, wanted: Wanted = {}): Source[] {
  const rules = gameState.houseRules();
  if (rules.length === 0) return [];
  const index = indexes.get(rules) ?? new Map<string, Source[]>();
  indexes.set(rules, index);
  const key = `${creature.type} ${JSON.stringify(wanted)}`;
  const found =
    index.get(key) ??
    rules
      .filter(({ system }) => system.appliesTo === "everyone" || system.appliesTo === creature.type)
      .map(sourceOf)
      .filter((source) => offers(source, wanted));
  index.set(key, found);
  return found;
}
