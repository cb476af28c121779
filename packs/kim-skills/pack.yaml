label: Skills and feats (Kim)
type: Item
folder: Kim’s 3.5
defaults: { type: ability, system: { games: [kim] } }
