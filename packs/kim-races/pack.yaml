label: Races (Kim)
type: Item
folder: Kim’s 3.5
defaults: { type: ancestry, system: { games: [kim] } }
