import { RULESETS } from "../support/rulesets.ts";
import { readDemo } from "../../../tools/packs/demo.ts";

export const GAMES = RULESETS.map(({ id }) => id);

/** A game's demo with its two players' heroes and its first foes, on one scene. */
export function skirmish(game, count) {
  const { users, actors, settings } = readDemo(game);
  const heroes = actors.filter(({ id }) => users.some(({ character }) => character === id)).slice(0, 2);
  const foes = actors.filter(({ from }) => /-(foes|monsters)\//.test(from)).slice(0, count);
  const cast = [...heroes, ...foes];
  return {
    users: users.map(({ hotbar: _hotbar, ...user }) => user),
    actors: cast,
    scene: { tokens: cast.map(({ id }) => id) },
    combat: {},
    settings,
  };
}

/** Runs in the page: one token attacks another with its first weapon. Any question gets its default answer. */
export async function attack([from, to]) {
  const tokenOf = (id) => canvas.tokens.get(id);
  tokenOf(to).setTarget(true);
  const answering = setInterval(() => document.querySelector('.hb-dialog [data-action="ok"]')?.click(), 50);
  const message = await game.housebox.useItem(tokenOf(from).actor.items.find(({ type }) => type === "weapon").uuid);
  clearInterval(answering);
  return message?.id;
}

export function tokenIds(table) {
  return table.server.world.scenes[0].tokens.map(({ _id }) => _id);
}
