- id: flesh-golem
  name: Flesh Golem
  folder: Constructs
  icon: frankenstein-creature
  description: Several people, stitched into one obedient servant.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [construct]
    level: 12
    hp: { value: 42, max: 42 }
    bestiary:
      ac: 10
      hd: { count: 12 }
      move: 8
      xp: 2000
      specials: |-
        Proof: only weapons of +1 or better harm it.
        Lightning heals it. Fire and cold slow it.
  items:
    - name: Fist
      type: weapon
      icon: fist
      system: { damage: 1d6+2, tags: [natural] }

- id: glass-golem
  name: Glass Golem
  folder: Constructs
  icon: ice-golem
  description: A figure of coloured panes that chimes as it walks.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [construct]
    level: 9
    hp: { value: 32, max: 32 }
    bestiary:
      ac: 13
      hd: { count: 9 }
      move: 9
      xp: 1100
      specials: |-
        Proof: only magic weapons harm it, and those that are not blunt deal 1.
        Immune: all magic but fire, which deals half.
  items:
    - name: Fist
      type: weapon
      icon: fist
      system: { damage: 1d6, tags: [natural] }
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6, bestiary: { joins: or } }

- id: iron-golem
  name: Iron Golem
  folder: Constructs
  icon: metal-golem-head
  description: A riveted colossus whose tread cracks flagstones.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [construct]
    level: 13
    hp: { value: 46, max: 46 }
    bestiary:
      ac: 16
      hd: { count: 13 }
      move: 6
      xp: 3500
      specials: |-
        Proof: only weapons of +3 or better harm it.
        Poison gas: a cloud with a radius of 10 feet. [[/save poison]]
  items:
    - name: Fist
      type: weapon
      icon: fist
      system: { damage: 3d6, tags: [natural] }
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 3d6, bestiary: { joins: or } }

- id: stone-golem
  name: Stone Golem
  folder: Constructs
  icon: golem-head
  description: A temple statue that still carries out its last order.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [construct]
    level: 16
    hp: { value: 56, max: 56 }
    bestiary:
      ac: 14
      hd: { count: 16 }
      move: 6
      xp: 3200
      specials: |-
        Proof: only weapons of +2 or better harm it.
        Fire slows it.
  items:
    - name: Fist
      type: weapon
      icon: fist
      system: { damage: 2d6, tags: [natural] }

- id: wood-golem
  name: Wood Golem
  folder: Constructs
  icon: totem-head
  description: A rough-hewn guardian with moss on its shoulders.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [construct]
    level: 10
    hp: { value: 35, max: 35 }
    bestiary:
      ac: 14
      hd: { count: 10 }
      move: 6
      xp: 1400
      specials: |-
        Immune: ordinary weapons, and all magic but fire.
        Hidden: surprises on 1–5 in a forest. [[/r 1d6]]
  items:
    - name: Fist
      type: weapon
      icon: fist
      system: { damage: 1d6+2, tags: [natural] }
