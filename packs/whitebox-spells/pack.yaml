label: White Box spells
type: Item
folder: White Box
defaults:
  type: spell
  system: { games: [whitebox] }
