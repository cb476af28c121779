- id: hild
  name: Hild
  icon: woman-elf-face
  description: A ferrywoman with her grandmother's axe.
  system:
    hp: { value: 7, max: 7 }
    lighthack:
      scores: { str: 16, dex: 10, cha: 9, craft: 11, stealth: 7, survival: 13 }
      gold: 12
  items:
    - from: whitebox-equipment/battle-axe
    - from: whitebox-equipment/chain-mail
    - from: whitebox-equipment/hemp-rope
    - from: whitebox-equipment/crowbar

- id: wren
  name: Wren
  icon: hood
  description: A poacher who prefers to be somewhere else when the trouble starts.
  system:
    hp: { value: 5, max: 5 }
    lighthack:
      scores: { str: 8, dex: 14, cha: 10, craft: 9, stealth: 16, survival: 13 }
      gold: 20
  items:
    - from: whitebox-equipment/short-bow
    - from: whitebox-equipment/dagger
    - from: whitebox-equipment/leather
    - from: whitebox-equipment/small-sack
    - from: whitebox-equipment/steel-mirror

- id: osric
  name: Osric
  icon: barbute
  description: A watchman, dismissed for asking where the tolls went.
  system:
    hp: { value: 6, max: 6 }
    lighthack:
      scores: { str: 13, dex: 9, cha: 14, craft: 10, stealth: 8, survival: 11 }
      gold: 8
  items:
    - from: whitebox-equipment/spear
    - from: whitebox-equipment/chain-mail
    - from: whitebox-equipment/shield
    - from: whitebox-equipment/wine

- id: tansy
  name: Tansy
  icon: blacksmith
  description: A clock-mender who cannot pass a lock without an opinion.
  system:
    hp: { value: 5, max: 5 }
    lighthack:
      scores: { str: 9, dex: 12, cha: 11, craft: 18, stealth: 12, survival: 6 }
      gold: 35
  items:
    - from: whitebox-equipment/warhammer
    - from: whitebox-equipment/leather
    - from: whitebox-equipment/shield
    - from: whitebox-equipment/thieves-tools
    - from: whitebox-equipment/iron-spikes
