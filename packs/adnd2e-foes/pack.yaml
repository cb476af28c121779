label: Second-edition foes
type: Actor
folder: Second edition
defaults:
  type: monster
