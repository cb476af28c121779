import { expect } from "../support/table.ts";

const hp = { value: 100, max: 100 };

/** Two heroes, one for each player, and an ogre with round numbers. */
export const WORLD = {
  users: [
    { name: "Gamemaster", role: "gamemaster" },
    { name: "Second GM", role: "assistant" },
    { name: "Player 1", character: "mira" },
    { name: "Player 2", character: "brand" },
  ],
  actors: [
    { id: "mira", from: "whitebox-heroes/card-caster" },
    { id: "brand", from: "whitebox-heroes/fighter", system: { tempo: { points: 4 } } },
    { id: "ogre", from: "whitebox-monsters/ogre", system: { hp, bestiary: { regenerates: 3 } } },
  ],
  scene: { tokens: ["mira", "brand", { actor: "ogre", actorLink: true }] },
  combat: {},
};

export function uuids(page) {
  return page.evaluate(() => Object.fromEntries(game.actors.map(({ name, uuid }) => [name.toLowerCase(), uuid])));
}

export function stored(table, name) {
  return table.server.world.actors.find((actor) => actor.name === name).system;
}

export function ogreHas(table, value) {
  return expect.poll(() => stored(table, "Ogre").hp.value).toBe(value);
}

/** Posts a card made by hand, and gives its id. */
export function forge(page, system, more = {}) {
  return page.evaluate(
    async ([system, more]) =>
      (await ChatMessage.create({ type: "card", content: "<p>By hand</p>", system, ...more }, { keepId: true })).id,
    [system, more],
  );
}

export function hit(actor, amount) {
  return { type: "damage", actor, data: { amount } };
}

export function cardAt(page, id) {
  return page.locator(`.chat-log > [data-message-id="${id}"]`);
}

/** Keeps the next write that fits on the server until `release` is called. */
export function hold(table, fits) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const arrived = new Promise((resolve) => {
    table.server.delayWrites((write) => {
      if (!fits(write)) return 0;
      table.server.delayWrites(0);
      resolve(write);
      return released;
    });
  });
  return { arrived, release };
}
