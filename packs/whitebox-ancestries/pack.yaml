label: White Box ancestries
type: Item
folder: White Box
defaults:
  type: ancestry
  system: { games: [whitebox] }
