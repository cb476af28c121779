/** A fight in which nothing reaches a floor or a ceiling, so that plain sums say what every number should be. */

export const PLAYERS = { "Player 1": "Ada", "Player 2": "Bea", "Player 3": "Cal", "Player 4": "Dov" };
export const CASTERS = ["Ada", "Bea"];
export const ARCHERS = ["Cal", "Dov"];
/** The foes whose hit points are accounted for. Cards, which may fairly be refused, are cast at the Scarecrow. */
export const FOES = ["Troll", "Ogre", "Goblin"];

const hp = { value: 500_000, max: 1_000_000 };
const foe = (id, name, more = {}) => ({ id, name, from: "whitebox-monsters/goblin", system: { hp, ...more } });
const caster = (name, more = {}) => ({ id: name.toLowerCase(), name, from: "whitebox-heroes/card-caster", ...more });
const archer = (name) => ({
  id: name.toLowerCase(),
  name,
  type: "character",
  system: { hp, tempo: { points: 900 } },
  items: [
    { from: "whitebox-classes/fighter" },
    { from: "whitebox-equipment/long-bow", name: "Bow" },
    { from: "whitebox-equipment/arrows", name: "Arrows", system: { quantity: 5000 } },
  ],
});

export const WORLD = {
  title: "Soak",
  users: [
    { name: "Gamemaster", role: "gamemaster" },
    { name: "Second GM", role: "assistant" },
    ...Object.entries(PLAYERS).map(([name, character]) => ({ name, character: character.toLowerCase() })),
  ],
  actors: [
    caster("Ada", { owner: "Player 2" }),
    caster("Bea"),
    ...ARCHERS.map(archer),
    foe("troll", "Troll", { bestiary: { regenerates: 3 } }),
    foe("ogre", "Ogre"),
    foe("goblin", "Goblin"),
    foe("scarecrow", "Scarecrow"),
  ],
  scene: {
    tokens: ["ada", "bea", "cal", "dov", "troll", { actor: "ogre", actorLink: true }, "goblin", "scarecrow"],
  },
  combat: { round: 1 },
  settings: { "housebox.whitebox.rules.focus": false, "housebox.whitebox.rules.elements": false },
};
