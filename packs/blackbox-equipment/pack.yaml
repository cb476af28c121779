label: Black Box weapons and armor
type: Item
folder: Black Box
defaults:
  system: { games: [blackbox] }
