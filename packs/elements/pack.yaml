label: Elements
type: Item
folder: House rules
defaults:
  type: element
