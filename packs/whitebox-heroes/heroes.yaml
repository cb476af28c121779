# `hp.max` is the roll of the Hit Dice. `hp.value` also counts Constitution, the human kicker and Salt.
- id: card-caster
  name: Mira
  icon: wizard-face
  description: A card caster who learned her art in a river-boat gaming room.
  system:
    hp: { value: 7, max: 4 }
    cards: { hand: [QC, 8C, 5H, 3D, 2S] }
    whitebox:
      scores: { str: 8, dex: 12, con: 11, int: 15, wis: 10, cha: 13 }
      alignment: neutrality
      coins: { gp: 48 }
  items:
    - { from: whitebox-ancestries/human, id: ancestry }
    - { from: whitebox-classes/card-caster, id: class }
    - from: qualities/quicksilver
    - from: elements/water
    - from: whitebox-equipment/staff
    - from: whitebox-equipment/dagger
    - from: whitebox-equipment/leather
    - from: whitebox-equipment/backpack
    - from: whitebox-equipment/torches
    - from: whitebox-equipment/trail-rations
    - from: whitebox-equipment/waterskin

- id: fighter
  name: Brand
  icon: swordman
  description: A fighter who has guarded one caravan too many.
  system:
    hp: { value: 9, max: 6 }
    whitebox:
      scores: { str: 16, dex: 11, con: 13, int: 9, wis: 10, cha: 12 }
      alignment: law
      coins: { gp: 14 }
  items:
    - { from: whitebox-ancestries/human, id: ancestry }
    - { from: whitebox-classes/fighter, id: class }
    - from: qualities/sulfur
    - from: elements/earth
    - from: whitebox-equipment/long-sword
    - from: whitebox-equipment/dagger
    - from: whitebox-equipment/chain-mail
    - from: whitebox-equipment/shield
    - from: whitebox-equipment/backpack
    - from: whitebox-equipment/torches
    - from: whitebox-equipment/trail-rations
    - from: whitebox-equipment/waterskin

- id: cleric
  name: Oswin
  icon: monk-face
  description: A cleric sent out because he asked too many questions.
  system:
    hp: { value: 8, max: 4 }
    whitebox:
      scores: { str: 12, dex: 9, con: 14, int: 10, wis: 15, cha: 11 }
      alignment: law
      coins: { gp: 31 }
  items:
    - { from: whitebox-ancestries/human, id: ancestry }
    - { from: whitebox-classes/cleric, id: class }
    - from: whitebox-spells/cure-light-wounds
    - from: whitebox-spells/protection-from-chaos
    - from: whitebox-spells/light
    - from: qualities/salt
    - from: elements/air
    - from: whitebox-equipment/mace
    - from: whitebox-equipment/chain-mail
    - from: whitebox-equipment/shield
    - from: whitebox-equipment/wooden-holy-symbol
    - from: whitebox-equipment/backpack
    - from: whitebox-equipment/torches
    - from: whitebox-equipment/trail-rations
    - from: whitebox-equipment/waterskin

- id: magic-user
  name: Ysolde
  icon: witch-face
  description: A magic-user in search of the rest of a torn book.
  system:
    hp: { value: 6, max: 3 }
    whitebox:
      scores: { str: 7, dex: 13, con: 10, int: 16, wis: 12, cha: 9 }
      alignment: neutrality
      coins: { gp: 62 }
  items:
    - { from: whitebox-ancestries/human, id: ancestry }
    - { from: whitebox-classes/magic-user, id: class }
    - { from: whitebox-spells/sleep, system: { spells: { prepared: 1 } } }
    - from: whitebox-spells/charm-person
    - from: whitebox-spells/read-magic
    - from: qualities/sulfur
    - from: elements/water
    - from: whitebox-equipment/staff
    - from: whitebox-equipment/dagger
    - from: whitebox-equipment/lantern
    - from: whitebox-equipment/oil
    - from: whitebox-equipment/backpack
    - from: whitebox-equipment/torches
    - from: whitebox-equipment/trail-rations
    - from: whitebox-equipment/waterskin

- id: thief
  name: Pip
  icon: hooded-figure
  description: A halfling thief who means to give it all back some day.
  system:
    size: S
    hp: { value: 4, max: 4 }
    whitebox:
      scores: { str: 9, dex: 16, con: 12, int: 11, wis: 8, cha: 14 }
      alignment: neutrality
      coins: { gp: 9 }
  items:
    - { from: whitebox-ancestries/halfling, id: ancestry }
    - { from: whitebox-classes/thief, id: class }
    - from: qualities/quicksilver
    - from: elements/fire
    - from: whitebox-equipment/short-sword
    - from: whitebox-equipment/sling
    - from: whitebox-equipment/stones
    - from: whitebox-equipment/leather
    - from: whitebox-equipment/thieves-tools
    - from: whitebox-equipment/hemp-rope
    - from: whitebox-equipment/backpack
    - from: whitebox-equipment/torches
    - from: whitebox-equipment/trail-rations
    - from: whitebox-equipment/waterskin

- id: elf
  name: Sael
  icon: woman-elf-face
  description: An elf with a century to spare.
  system:
    hp: { value: 5, max: 5 }
    whitebox:
      scores: { str: 13, dex: 15, con: 9, int: 14, wis: 11, cha: 10 }
      alignment: law
      coins: { gp: 12 }
  items:
    - { from: whitebox-ancestries/elf, id: ancestry }
    - { from: whitebox-classes/elf, id: class }
    - from: whitebox-spells/charm-person
    - from: whitebox-spells/read-magic
    - from: qualities/quicksilver
    - from: elements/air
    - from: whitebox-equipment/long-sword
    - from: whitebox-equipment/short-bow
    - from: whitebox-equipment/arrows
    - from: whitebox-equipment/leather
    - from: whitebox-equipment/backpack
    - from: whitebox-equipment/torches
    - from: whitebox-equipment/trail-rations
    - from: whitebox-equipment/waterskin
