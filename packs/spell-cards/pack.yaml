label: Spell Cards
type: Item
folder: House rules
defaults:
  type: spellCard
