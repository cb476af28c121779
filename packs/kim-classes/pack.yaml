label: Classes (Kim)
type: Item
folder: Kim’s 3.5
defaults: { type: class, system: { games: [kim] } }
