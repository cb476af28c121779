import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { expect, test } from "vitest";
import { guardScript, loadAction, loadScripts } from "../../../src/engine/scripts";
import { iconsOf } from "../../../src/mechanics/conditions/conditions";
import { prepareScores } from "../../../src/mechanics/bonuses/scores";
import { prepareHitPoints } from "../../../src/mechanics/hit-points/hit-points";
import { incapacity } from "../../../src/mechanics/hit-points/fallen";
import { MODULES, RULESETS } from "../../../src/rulesets";
import { pretend } from "../support/pretend";

const scriptOf = async (module) => (await module.script?.())?.default ?? {};

/** The compendium entries from which a game's demo is made. */
function sourcesOf(id) {
  const { actors } = parse(readFileSync(`demo/${id}.yaml`, "utf8"));
  return actors.flatMap(({ from }) => from ?? []);
}

/** A copy of a module as it is before its script has come. */
async function unloaded(module) {
  const script = await scriptOf(module);
  const bare = Object.fromEntries(Object.entries(module).filter(([member]) => !(member in script)));
  guardScript(bare, RULESETS.includes(module));
  return bare;
}

test("whatever a script holds cannot be read until it has come", async () => {
  for (const module of MODULES.filter(({ script }) => script)) {
    const [bare, script] = [await unloaded(module), await scriptOf(module)];
    for (const member of Object.keys(script)) expect(() => bare[member]).toThrow(`${module.id}.${member} was read`);
    await loadScripts([bare]);
    expect({ ...bare }).toEqual({ ...module });
  }
});

test("an action loads its own module's script and the game's, and no other", async () => {
  const modules = await Promise.all(pretend(RULESETS[0]).gameState.modules.map(unloaded));
  const named = (wanted) => modules.find(({ id }) => id === wanted);
  expect(await loadAction({ ruleset: named("whitebox"), modules }, "focus.toggleFocus")).toBeDefined();
  expect(named("whitebox").changes).toBeDefined();
  expect(() => named("tempo").actions).toThrow();
});

test.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))(
  "%s prepares its creatures, and reads every fact, with no script",
  async (id, ruleset) => {
    const game = pretend(ruleset, {
      rules: Object.fromEntries(ruleset.options.map(({ module }) => [module.id, true])),
    });
    const creatures = sourcesOf(id).map((from) => game.add({ from }));
    const modules = await Promise.all(game.gameState.modules.map(unloaded));
    const early = { ...game.gameState, modules, ruleset: modules.find((module) => module.id === id) };

    function prepared(gameState) {
      return creatures.map((given) => {
        const self = structuredClone(given);
        prepareScores(self, gameState);
        prepareHitPoints(self, gameState);
        const scope = { gameState, self, situation: { foe: creatures[0] } };
        const each = (module) => [
          module.derive?.(self, gameState),
          iconsOf(module).map((icon) => icon.shows(self, gameState)),
          Object.values(module.facts ?? {}).map((fact) => fact.read(self, scope, fact.keys?.(gameState)[0] ?? "")),
        ];
        const move = gameState.ruleset.moveInFeet?.(self, gameState);
        return [self.system, move, incapacity(self, gameState), gameState.modules.map(each)];
      });
    }
    expect(prepared(early)).toEqual(prepared(game.gameState));
  },
);
