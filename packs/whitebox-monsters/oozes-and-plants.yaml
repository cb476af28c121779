- id: black-pudding
  name: Black Pudding
  folder: Oozes and plants
  icon: dripping-goo
  description: A tarry mass that pours along corridors and leaves the stone scoured clean.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [ooze]
    level: 10
    hp: { value: 35, max: 35 }
    bestiary:
      ac: 13
      hd: { count: 10 }
      move: 6
      xp: 1700
      specials: |-
        Acid: destroys weapons that strike it and armour that it strikes.
        Immune: cold.
        Splits: lightning divides it in two.
  items:
    - name: Strike
      type: weapon
      icon: punch-blast
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Its acid destroys the armour that it touches." } }

- id: gelatinous-cube
  name: Gelatinous Cube
  folder: Oozes and plants
  icon: transparent-slime
  description: A few coins and a buckle hang in mid-air, gliding slowly down the passage.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [ooze]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 11
      hd: { count: 4 }
      move: 6
      xp: 240
      specials: |-
        Numbing touch: save or be paralysed for 6 turns.
        Immune: lightning and cold.
  items:
    - name: Strike
      type: weapon
      icon: punch-blast
      system:
        {
          damage: 1d6,
          tags: [natural],
          bestiary: { note: "The victim saves or is paralysed for 6 turns.", save: paralysis },
        }

- id: grey-ooze
  name: Grey Ooze
  folder: Oozes and plants
  icon: slime
  description: It passes for a patch of wet stone until someone steps on it.
  system:
    size: M
    kinds: [ooze]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary:
      ac: 11
      hd: { count: 3 }
      move: 1
      xp: 240
      specials: |-
        Acid: corrodes metal.
        Immune: spells, heat, cold and blunt weapons.
  items:
    - name: Strike
      type: weapon
      icon: punch-blast
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Metal armour corrodes." } }

- id: ochre-jelly
  name: Ochre Jelly
  folder: Oozes and plants
  icon: acid-blob
  description: A mustard-coloured slick that seeps under doors.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [ooze]
    level: 5
    hp: { value: 18, max: 18 }
    bestiary:
      ac: 11
      hd: { count: 5 }
      move: 3
      xp: 400
      specials: |-
        Splits: lightning divides it in two.
  items:
    - name: Acid strike
      type: weapon
      icon: acid
      system: { damage: 1d6, tags: [natural] }

- id: treant
  name: Treant
  folder: Oozes and plants
  icon: tree-face
  description: A shepherd of trees, who takes a dim view of axes.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [plant, lawful]
    level: 7
    hp: { value: 25, max: 25 }
    bestiary:
      ac: 17
      hd: { count: 7 }
      move: 6
      xp: 600
      range:
        - { count: 7, xp: 600, damage: 2d6 }
        - { count: 8, xp: 800, damage: 2d6 }
        - { count: 9, xp: 1100, damage: 3d6 }
        - { count: 10, xp: 1400, damage: 3d6 }
        - { count: 11, xp: 1700, damage: 4d6 }
        - { count: 12, xp: 2000, damage: 4d6 }
      specials: |-
        Wakes trees: two within 60 feet fight for it.
  items:
    - name: Strike
      type: weapon
      icon: punch-blast
      system: { damage: 2d6, tags: [natural] }

- id: yellow-mold
  name: Yellow Mold
  folder: Oozes and plants
  icon: spotted-mushroom
  description: A soft golden fur over something that used to be an adventurer.
  system:
    size: M
    kinds: [plant]
    level: 0
    hp: { value: 1, max: 1 }
    bestiary:
      ac: 10
      hd: { count: 0, bonus: 1 }
      move: 0
      xp: 60
      rollsHp: false
      specials: |-
        Touch: it burns bare skin for 1d6. [[/damage 1d6]]
        Disturbed: half the time it puffs out spores. [[/r 1d100]]
        Spores: all within 10 feet save or die. [[/save poison]]
        A hazard: it has no Hit Dice or armour class of its own, so rule on what destroys it.
