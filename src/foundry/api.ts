import type { Action } from "../engine/action";
import { actionFor } from "../engine/in-play";
import type { RuleModule, Ruleset } from "../engine/rule-module";
import { isRecord } from "../engine/schema";
import { isWhole, loadScripts } from "../engine/scripts";
import { refuse, t } from "../engine/text";
import { modulesInPlay } from "../features/modules-in-play";
import { allRulesets } from "../features/registry";
import type { Step } from "../migrations/step";
import { runAction, runClicked, toActor } from "./actions/run";
import { openSheet } from "./applications/open-sheet";
import type { Message } from "./chat/messages";
import { withErrorNotice } from "./display/notices";
import type { Broken } from "./migration/runner";
import { ROLLS } from "./rolls";
import { gameState } from "./world/game-state";

type Call = (...given: unknown[]) => Promise<Message | null>;

/** With `asks`, a call is like a click: it asks about reach, and has areas aimed on the map. */
interface Manner {
  asks?: boolean;
}

export interface HouseboxApi {
  /** Runs an action by its full name. With no actor it is the selected tokens' or the user's character's. */
  run(action: string, actor?: unknown, args?: object, manner?: Manner): Promise<Message | null>;
  useItem(uuid: string, manner?: Manner): Promise<Message | null>;
  /** Runs the migration again, or tries out some steps on a copy of a world. It gives the documents that it had to leave. */
  migrate(steps?: readonly Step[]): Promise<Broken[] | null>;
  rolls: typeof ROLLS;
}

/** `(actor, main, options)`, where a table's action has no actor and `main` and `options` may each be left out. */
function callOf(ruleset: Ruleset, key: string): Call {
  return (...given) =>
    withErrorNotice(async () => {
      if (gameState.ruleset !== ruleset) refuse("refusal.notPlaying", { game: t(`${ruleset.id}.name`) });
      await loadScripts(modulesOf(ruleset));
      const [name, { needsActor, main }] = actionsOf(ruleset).get(key) ?? refuse("refusal.noAction", { action: key });
      const [first, second = {}] = given.slice(needsActor ? 1 : 0);
      const hasMain = main !== undefined && first !== undefined && !isRecord(first);
      const args = hasMain && isRecord(second) ? { ...second, [main]: first } : hasMain ? second : (first ?? second);
      return runAction(name, args, { actor: needsActor ? toActor(given[0]) : null, unattended: true });
    });
}

function modulesOf(ruleset: Ruleset): RuleModule[] {
  return modulesInPlay(ruleset, () => true);
}

/** A game's actions that have been loaded, by their keys, each with its full name. */
function actionsOf(ruleset: Ruleset): Map<string, [string, Action]> {
  return new Map(
    modulesOf(ruleset)
      .filter(isWhole)
      .flatMap(({ id, actions = {} }) =>
        Object.entries(actions).map(([key, action]): [string, [string, Action]] => [key, [`${id}.${key}`, action]]),
      ),
  );
}

/** A game's scripts may not have been fetched, so until they have, any name is taken for one of its calls. */
function callsOf(ruleset: Ruleset): Record<string, Call> {
  const isCall = (key: string | symbol): key is string =>
    typeof key === "string" &&
    (modulesOf(ruleset).every(isWhole)
      ? actionsOf(ruleset).has(key)
      : !(key in {} || ["then", "toJSON"].includes(key)));
  return new Proxy<Record<string, Call>>(
    {},
    {
      get: (plain, key): unknown => (isCall(key) ? callOf(ruleset, key) : Reflect.get(plain, key)),
      has: (_, key) => isCall(key),
      ownKeys: () => [...actionsOf(ruleset).keys()],
      getOwnPropertyDescriptor: (_, key) =>
        isCall(key) ? { value: callOf(ruleset, key), enumerable: true, configurable: true } : undefined,
    },
  );
}

async function useItem(uuid: string, { asks }: Manner = {}): Promise<Message | null> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item) || !item.actor) refuse("refusal.gone");
  const action = actionFor(gameState, "uses", item.type as string);
  if (action) return runClicked(action, { item: item.id }, { actor: item.actor, unattended: !asks });
  await openSheet(uuid);
  return null;
}

/** `game.housebox`: each game's actions under its id. A call gives its card's message, or null after telling the user why not. */
export function createApi(): HouseboxApi {
  return {
    ...Object.fromEntries(allRulesets().map((ruleset) => [ruleset.id, callsOf(ruleset)])),
    run: (action, actor, args = {}, { asks } = {}) =>
      withErrorNotice(() =>
        runClicked(action, args, {
          actor: actor ? (toActor(actor) ?? refuse("refusal.gone")) : null,
          unattended: !asks,
        }),
      ),
    useItem: (uuid, manner) => withErrorNotice(() => useItem(uuid, manner)),
    migrate: (steps) => withErrorNotice(async () => (await import("./migration/runner")).migrateWorld(steps)),
    rolls: ROLLS,
  };
}
