label: White Box classes
type: Item
folder: White Box
defaults:
  type: class
  system: { games: [whitebox] }
