label: Spells (Kim)
type: Item
folder: Kim’s 3.5
defaults: { type: spell, system: { games: [kim], kim: { pooled: true } } }
