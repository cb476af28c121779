import type { Creature } from "../../engine/creature";
import type { Fight, Fighter, GameState } from "../../engine/game-state";
import { SYSTEM_ID } from "../../engine/ids";
import { fixedSettings } from "../../engine/in-play";
import type { RuleModule, Ruleset } from "../../engine/rule-module";
import { copy, type Shape, type Values } from "../../engine/schema";
import type { Section } from "../../engine/schema/section";
import { loadScripts } from "../../engine/scripts";
import { modulesInPlay } from "../../features/modules-in-play";
import { allModules, allRulesets } from "../../features/registry";
import { asShown } from "../../mechanics/inventory/unidentified";
import { phaseIn } from "../../mechanics/rounds/phases";
import { RULESETS } from "../../rulesets";
import { changeCount } from "../applications/refresh";
import { sideOf } from "../combat/sides";
import { actorAt, actorsOf, combatOf, creatureOf, storedSystem, type AnyActor } from "./creatures";
import { rulesInForce } from "./house-rules";
import { mapFor } from "./map";
import { readSetting } from "./settings";
import { targetedActors } from "./targets";
import { wandering } from "./wandering";

let inPlay: { ruleset: Ruleset; modules: RuleModule[] } | undefined;

function current(): NonNullable<typeof inPlay> {
  if (inPlay) return inPlay;
  const ruleset = allRulesets().find(({ id }) => id === readSetting("ruleset")) ?? RULESETS[0];
  inPlay = { ruleset, modules: modulesInPlay(ruleset, (id) => readSetting(`${ruleset.id}.rules.${id}`) === true) };
  return inPlay;
}

/** Call when the game or a switch may have changed. */
export function forgetRules(): void {
  inPlay = undefined;
}

export function viewOf(actor: AnyActor): Creature {
  return creatureOf(actor, current().ruleset);
}

/** A combat as rules see it. A combatant whose actor has been deleted is left out. */
export function fightOf(combat: Combat.Implementation): Fight {
  const fighters = combat.turns.flatMap((combatant): Fighter[] => {
    const { id, actor, initiative, hidden, isDefeated: defeated, tokenId } = combatant;
    if (!id || !actor) return [];
    return [
      {
        id,
        creature: viewOf(actor),
        side: sideOf(combatant),
        initiative: initiative ?? null,
        hidden,
        defeated,
        offMap: !tokenId,
      },
    ];
  });
  const currentId = combat.started ? combat.combatant?.id : undefined;
  const { phases } = current().ruleset.initiative;
  return {
    id: combat.id ?? "",
    round: combat.round,
    fighters,
    current: fighters.find(({ id }) => id === currentId) ?? null,
    phase: phases && combat.started ? phaseIn(phases, combat.round, combat.getFlag(SYSTEM_ID, "phase")) : undefined,
  };
}

/** The world, as rules may read it. */
export const gameState: GameState = {
  get ruleset() {
    return current().ruleset;
  },
  get modules() {
    return current().modules;
  },
  get isGM() {
    return game.user.isGM;
  },
  get hasGM() {
    return Boolean(game.users.activeGM);
  },
  settings: <S extends Shape>({ id, shape }: Section<S>) =>
    ({
      ...Object.fromEntries(Object.keys(shape).map((key) => [key, readSetting(`${id}.${key}`)])),
      ...fixedSettings(current().ruleset, id),
    }) as Values<S>,
  world: <S extends Shape>({ id }: Section<S>) => copy(readSetting(`${id}.state`)) as Values<S>,
  houseRules: () => rulesInForce(current().ruleset),
  worldTime: () => game.time.worldTime,
  fight: () => (game.combat ? fightOf(game.combat) : null),
  creature(uuid) {
    const actor = actorAt(uuid);
    return actor && viewOf(actor);
  },
  party() {
    const characters = game.actors.filter((actor) => actor.type === "character");
    const played = characters.filter((actor) => actor.hasPlayerOwner);
    return (played.length > 0 ? played : characters).map(viewOf);
  },
  keeping({ id }) {
    // Read from the stored token, since asking for a token's actor builds one.
    const keeps = ({ actorLink, _source }: TokenDocument.Implementation): boolean =>
      !actorLink && foundry.utils.hasProperty(_source, `delta.system.${id}`);
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(keeps));
    return [...game.actors.contents, ...actorsOf(tokens)].map(viewOf);
  },
  source(creature) {
    const actor = actorAt(creature.uuid);
    return actor ? { system: storedSystem(actor) } : creature;
  },
  map: mapFor,
  wandering,
  targets: () => targetedActors().map(viewOf),
  owns: ({ uuid }) => actorAt(uuid)?.isOwner ?? game.user.isGM,
  knows: ({ uuid }) => actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? game.user.isGM,
};

/**
 * The table as of one combat and round, which need not be the ones that the tracker shows.
 * Every creature's upkeep may ask about the fight, so it is read once for each state of the table.
 */
export function gameStateIn(combat: Combat.Implementation, round: number): GameState {
  let read: { at: number; fight: Fight } | undefined;
  const fight = (): Fight => {
    if (read?.at !== changeCount()) read = { at: changeCount(), fight: { ...fightOf(combat), round } };
    return read.fight;
  };
  return { ...gameState, fight };
}

/** The fight that an actor acts in: its own or, if it is in none, the one in view. */
export function combatFor(actor: AnyActor | null | undefined): Combat.Implementation | undefined {
  return (actor && combatOf(actor)) ?? game.combat ?? undefined;
}

/** The table as one actor's actions and sheet see it. */
export function gameStateFor(actor: AnyActor | null | undefined): GameState {
  const fight = (): Fight | null => {
    const combat = combatFor(actor);
    return combat ? fightOf(combat) : null;
  };
  return { ...gameState, fight };
}

/**
 * The table for one drawing of a view, whose every row may ask about the fight or the party. Each is read once.
 * A player's has no unidentified item's secrets.
 */
export function cachedGameState(actor?: AnyActor | null): GameState {
  let fight: Fight | null | undefined;
  let party: Creature[] | undefined;
  return asShown({
    ...gameState,
    fight: () => (fight === undefined ? (fight = gameStateFor(actor).fight()) : fight),
    party: () => (party ??= gameState.party()),
  });
}

/** Resolves once the game in play has its script, which every sheet, card and write needs. */
export function gameLoaded(): Promise<void> {
  return loadScripts([gameState.ruleset]);
}

/** Resolves once every module in play has its script. */
export function scriptsLoaded(): Promise<void> {
  return loadScripts(gameState.modules);
}

/** A rule may name what only another game has, so whatever puts rules into words waits for every game's script. */
export function vocabularyLoaded(): Promise<void> {
  return loadScripts(allModules());
}
