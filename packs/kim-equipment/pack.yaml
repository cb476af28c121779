label: Weapons and armour (Kim)
type: Item
folder: Kim’s 3.5
defaults: { system: { games: [kim] } }
