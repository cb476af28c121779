label: Spell Cards
type: Item
folder: White Box
defaults:
  type: spellCard
  system: { games: [whitebox] }
