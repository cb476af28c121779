/** Every game and house rule that this client knows. Add-ons join it during `init`, and it is then sealed. */
import { ACTOR_CORE, ITEM_CORES } from "../engine/creature";
import type { RuleModule, Ruleset } from "../engine/rule-module";
import { guardScript } from "../engine/scripts";
import { SHARED_MODULES } from "./modules-in-play";
import { ownRules } from "./own-rules";

export interface HouseRuleOptions {
  /** The games that offer it as a switch. Without this, all do. */
  games?: readonly string[];
  /** Whether the switch starts on. */
  on?: boolean;
}

/** Words that stored data or the API already has beside the modules' ids. */
const RESERVED = [...Object.keys(ACTOR_CORE), ...Object.values(ITEM_CORES).flatMap((core) => Object.keys(core))].concat(
  ["format", "perGame", "ledger", "derived", "home", "run", "useItem", "migrate", "rolls"],
);

const rulesets: Ruleset[] = [];
const houseRules: (HouseRuleOptions & { module: RuleModule })[] = [];
let isSealed = false;

function ownModules({ parts = [], options = [] }: Ruleset): RuleModule[] {
  return [...parts, ...options.map(({ module }) => module)];
}

/** Every game, the default first. */
export function allRulesets(): readonly Ruleset[] {
  return rulesets;
}

/** Every module of every game, once each. */
export function allModules(): RuleModule[] {
  const games = rulesets.flatMap((ruleset) => [ruleset, ...ownModules(ruleset)]);
  return [...new Set([...SHARED_MODULES, ...games, ...houseRules.map(({ module }) => module), ownRules])];
}

function admit(modules: readonly RuleModule[]): void {
  if (isSealed) throw new Error("Housebox takes add-ons only in its housebox.register hook.");
  const known = allModules();
  for (const module of modules.filter((each) => !known.includes(each))) {
    const { id, actor, everyItem, items = {}, settings, world } = module;
    if (!/^[a-z][a-zA-Z\d]*$/.test(id)) throw new Error(`"${id}" is no id. Use letters and digits, as in myRule.`);
    if (RESERVED.includes(id) || known.some((each) => each.id === id)) throw new Error(`The id "${id}" is taken.`);
    const stray = [actor, everyItem, settings, world, ...Object.values(items)].find((each) => each && each.id !== id);
    if (stray) throw new Error(`The section "${stray.id}" must have the id of its module, "${id}".`);
    known.push(module);
  }
}

export function registerGame(ruleset: Ruleset): void {
  admit([ruleset, ...ownModules(ruleset)]);
  rulesets.push(ruleset);
}

export function registerHouseRule(module: RuleModule, options: HouseRuleOptions = {}): void {
  admit([module]);
  houseRules.push({ ...options, module });
}

/** House rules are handed out now, so that one add-on's reaches another's game whichever loaded first. */
export function sealRegistry(): void {
  isSealed = true;
  for (const module of allModules())
    guardScript(
      module,
      rulesets.some((ruleset) => ruleset === module),
    );
  for (const ruleset of rulesets) {
    const offered = houseRules.filter(({ games }) => games?.includes(ruleset.id) ?? true);
    ruleset.options = [...(ruleset.options ?? []), ...offered.map(({ module, on = false }) => ({ module, on }))];
  }
}
