label: Black Box skills and traits
type: Item
folder: Black Box
defaults:
  type: ability
  system: { games: [blackbox] }
