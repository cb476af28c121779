label: Second-edition proficiencies and powers
type: Item
folder: Second edition
defaults:
  type: ability
  system: { games: [adnd2e] }
