label: White Box equipment
type: Item
folder: White Box
defaults:
  type: gear
  system: { games: [whitebox] }
