label: Second-edition spells
type: Item
folder: Second edition
defaults:
  type: spell
  system: { games: [adnd2e] }
