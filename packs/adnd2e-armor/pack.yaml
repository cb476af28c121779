label: Second-edition armour and gear
type: Item
folder: Second edition
defaults:
  type: armor
  system: { games: [adnd2e] }
