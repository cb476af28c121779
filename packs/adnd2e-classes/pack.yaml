label: Second-edition classes and ancestries
type: Item
folder: Second edition
defaults:
  type: class
  system: { games: [adnd2e] }
