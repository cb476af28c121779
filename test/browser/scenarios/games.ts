/**
 * What it takes to play each game's demo. `hit` is a roll that lands, whatever dice follow it, and `rolls` are the
 * other kinds of card that the hero makes.
 */
export const GAMES = [
  {
    id: "whitebox",
    hero: "Mira",
    foe: "Ogre",
    hit: [18, 3],
    rolls: [["whitebox.save"], ["cards.castCard", { card: "3D" }], ["cards.drawCard"]],
  },
  {
    id: "lighthack",
    hero: "Hild",
    foe: "Toll keeper",
    hit: [19, 1],
    rolls: [["lighthack.save"], ["lighthack.check", { attribute: "str" }]],
  },
  {
    id: "adnd2e",
    hero: "Gerolt",
    foe: "Ogre",
    hit: [12, 1, 1],
    rolls: [["adnd2e.save", { against: "spell" }], ["adnd2e.check"]],
  },
  {
    id: "kim",
    hero: "Brunna",
    foe: "Ogre",
    hit: [17],
    attack: { anyway: true },
    rolls: [
      ["kim.save", { save: "will" }],
      ["kim.check", { skill: "str" }],
    ],
  },
  {
    id: "blackbox",
    hero: "Sable",
    foe: "Pirate captain",
    hit: [2, 19, 2, 19],
    miss: [20, 1],
    // An attack at nobody leaves nothing to click, so its cards are followed up by a riposte or by Double.
    aimed: true,
    rolls: [["blackbox.test", { skill: "strength" }]],
  },
];
