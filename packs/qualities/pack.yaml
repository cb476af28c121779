label: Qualities
type: Item
folder: House rules
defaults:
  type: quality
