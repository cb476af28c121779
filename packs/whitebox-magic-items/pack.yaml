label: White Box magic items
type: Item
folder: White Box
defaults:
  system: { games: [whitebox], cost: 0 }
