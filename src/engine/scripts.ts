/** The parts of a module that are fetched apart from it, so that a user loads only the rules that they come to use. */
import type { Action } from "./action";
import type { GameState } from "./game-state";
import { findAction } from "./in-play";
import type { RuleModule, Ruleset } from "./rule-module";
import { refuse } from "./text";

/** What a module does. Whatever reads one of these waits for `loadScripts` first. */
const OF_ANY_MODULE = [
  ...(["actions", "windows", "partyPanels", "outcomes", "treasureFound", "initiativeButtons"] as const),
  ...(["upkeep", "afterUpkeep", "afterParty", "timePasses", "afterTime"] as const),
];

/** What every sheet, card and write may need of the game in play. Preparing an actor needs none of it. */
const OF_A_GAME = [
  ...OF_ANY_MODULE,
  ...(["sheet", "tools", "badges", "starter", "changes", "afterDamage", "gold", "raiseScore"] as const),
  ...(["attack", "attackSteps", "powers", "reveal", "monsterStyle"] as const),
];

/** A module's script, which is fetched when it is first needed. */
export type Script = Partial<Pick<RuleModule, (typeof OF_ANY_MODULE)[number] & keyof RuleModule>>;

/** A game's script, which is fetched at the start wherever that game is played. */
export type GameScript = Partial<Pick<Ruleset, (typeof OF_A_GAME)[number] & keyof Ruleset>>;

const loads = new WeakMap<RuleModule, Promise<void>>();
const awaited = new WeakMap<RuleModule, string[]>();

/** Until a module's script has come, reading what it might hold is an error. It would otherwise skip a rule in silence. */
export function guardScript(module: RuleModule, isGame: boolean): void {
  if (!module.script || loads.has(module)) return;
  const members = (isGame ? OF_A_GAME : OF_ANY_MODULE).filter((member) => !(member in module));
  awaited.set(module, members);
  for (const member of members) {
    const get = (): never => {
      throw new Error(`${module.id}.${member} was read before its script was loaded.`);
    };
    Object.defineProperty(module, member, { get, configurable: true });
  }
}

async function load(module: RuleModule): Promise<void> {
  const script = await module.script?.();
  for (const member of awaited.get(module) ?? []) Reflect.deleteProperty(module, member);
  awaited.delete(module);
  Object.assign(module, script?.default);
}

export function isWhole(module: RuleModule): boolean {
  return !awaited.has(module);
}

/** Completes some modules with their scripts. */
export async function loadScripts(modules: readonly RuleModule[]): Promise<void> {
  for (const module of modules) if (module.script && !loads.has(module)) loads.set(module, load(module));
  await Promise.all(modules.flatMap((module) => loads.get(module) ?? []));
}

/** The modules in play, each complete. */
export async function wholeModules({ modules }: GameState): Promise<readonly RuleModule[]> {
  await loadScripts(modules);
  return modules;
}

/** Loads the game's own script, and those that hold some actions, which are given by their full names. */
export function loadActions({ ruleset, modules }: GameState, names: readonly string[]): Promise<void> {
  return loadScripts(
    modules.filter((each) => each === ruleset || names.some((name) => name.startsWith(`${each.id}.`))),
  );
}

export async function loadAction(gameState: GameState, name: string): Promise<Action | undefined> {
  await loadActions(gameState, [name]);
  return findAction(gameState, name);
}

/** The same, but refuses a name that no module in play has. */
export async function requireAction(gameState: GameState, name: string): Promise<Action> {
  return (await loadAction(gameState, name)) ?? refuse("refusal.noAction", { action: name });
}
