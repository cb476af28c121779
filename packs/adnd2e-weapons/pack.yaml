label: Second-edition weapons
type: Item
folder: Second edition
defaults:
  type: weapon
  system: { games: [adnd2e] }
