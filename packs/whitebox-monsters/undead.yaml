- id: banshee
  name: Banshee
  folder: Undead
  icon: haunting
  description: A grey woman who drifts over the marsh, mourning deaths that have yet to happen.
  system:
    size: M
    kinds: [undead]
    level: 7
    hp: { value: 25, max: 25 }
    bestiary:
      ac: 19
      hd: { count: 7 }
      move: 12
      xp: 1700
      turnedAs: 9
      specials: |-
        Proof: only silver or magic weapons harm it.
        Magic resistance: 49% of spells fail against it. [[/r 1d100]]
        Shriek: once a day, all who hear it save or die within 2d6 rounds. [[/save death]] [[/r 2d6]]
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6, tags: [natural] }

- id: death-knight
  name: Death Knight
  folder: Undead
  icon: black-knight-helm
  description: An oathbreaker in blackened plate, still riding on the errand that damned it.
  system:
    size: M
    kinds: [undead, unturnable]
    level: 10
    hp: { value: 35, max: 35 }
    bestiary:
      ac: 19
      hd: { count: 10 }
      move: 12
      xp: 2000
      specials: |-
        Drain: a hit takes one level.
        Fireball: once a day, 7d6, half on a save. [[/damage 7d6]] [[/save spell half]]
        Immune: ordinary weapons, spells of level 5 or less, and turning.
  items:
    - name: Two-handed sword
      type: weapon
      icon: two-handed-sword
      system: { damage: 1d6+3, tags: [twoHanded], bestiary: { note: "Drains one level." } }

- id: ghoul
  name: Ghoul
  folder: Undead
  icon: fanged-skull
  description: A lean grave-robber with earth under its nails, dead itself and always hungry.
  system:
    size: M
    kinds: [undead]
    level: 2
    hp: { value: 7, max: 7 }
    bestiary:
      ac: 13
      hd: { count: 2 }
      move: 9
      xp: 60
      specials: |-
        Paralysis: a clawed victim who fails to save is rigid for 3d6 turns. [[/r 3d6]]
        Immune: sleep and charm.
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system:
        {
          damage: 1d6,
          tags: [natural],
          bestiary: { note: "The victim saves or is paralysed for 3d6 turns. Elves are immune.", save: paralysis },
        }

- id: lich
  name: Lich
  folder: Undead
  icon: crowned-skull
  description: A sorcerer who found death an interruption, and declined it.
  system:
    size: M
    kinds: [undead]
    level: 12
    hp: { value: 42, max: 42 }
    bestiary:
      ac: 19
      hd: { count: 12 }
      move: 6
      xp: 2900
      range:
        - { count: 12, xp: 2900 }
        - { count: 13, xp: 3200 }
        - { count: 14, xp: 3500 }
        - { count: 15, xp: 3800 }
        - { count: 16, xp: 4100 }
        - { count: 17, xp: 4400 }
        - { count: 18, xp: 4700 }
      specials: |-
        Touch: paralyses, with no save.
        Dread: the sight of it paralyses creatures of 4 HD or less.
        Spells: casts as a Magic-User whose level is its Hit Dice.
  items:
    - name: Touch
      type: weapon
      icon: evil-hand
      system: { damage: 1d6, tags: [natural], bestiary: { note: "The victim is paralysed, with no save." } }

- id: mummy
  name: Mummy
  folder: Undead
  icon: mummy-head
  description: A dry king in linen, smelling of resin and old spice.
  system:
    size: M
    kinds: [undead]
    level: 5
    hp: { value: 19, max: 19 }
    bestiary:
      ac: 16
      hd: { count: 5, bonus: 1 }
      move: 6
      xp: 600
      specials: |-
        Proof: only magic weapons harm it, and they deal half.
        Rot: magic cannot heal its victims, and rest heals them a tenth as fast.
  items:
    - name: Touch
      type: weapon
      icon: evil-hand
      system:
        {
          damage: 1d6,
          tags: [natural],
          bestiary: { note: "Rot: magic cannot heal the victim, and rest heals a tenth as fast." },
        }

- id: skeleton
  name: Skeleton
  folder: Undead
  icon: skeleton
  description: Old bones, still on guard.
  system:
    size: M
    kinds: [undead, mindless]
    level: 0
    hp: { value: 2, max: 2 }
    bestiary:
      ac: 11
      hd: { count: 0.5 }
      move: 12
      xp: 10
      specials: |-
        Shield: armour class is 1 better when it carries one.
  items:
    - name: Strike
      type: weapon
      icon: punch-blast
      system: { damage: 1d6, tags: [natural] }
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6, bestiary: { joins: or } }

- id: spectre
  name: Spectre
  folder: Undead
  icon: spectre
  description: A pale, hating shape that walks through walls.
  system:
    size: M
    kinds: [undead]
    level: 6
    hp: { value: 21, max: 21 }
    bestiary:
      ac: 17
      hd: { count: 6 }
      move: 15
      otherMove: fly 30
      xp: 1100
      specials: |-
        Drain: a hit takes two levels.
        Proof: only magic weapons harm it.
  items:
    - name: Touch
      type: weapon
      icon: evil-hand
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Drains two levels." } }

- id: vampire
  name: Vampire
  folder: Undead
  icon: vampire-dracula
  description: A gracious host who does not dine with the guests.
  system:
    size: M
    kinds: [undead]
    level: 7
    hp: { value: 25, max: 25 }
    bestiary:
      ac: 17
      hd: { count: 7 }
      move: 12
      otherMove: fly 18
      xp: 1100
      regenerates: 3
      range:
        - { count: 7, xp: 1100 }
        - { count: 8, xp: 1400 }
        - { count: 9, xp: 1700 }
      specials: |-
        Drain: a bite takes two levels.
        Proof: only magic weapons harm it.
        Charm: the victim saves at −2. [[/save spell -2]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Drains two levels." } }

- id: wight
  name: Wight
  folder: Undead
  icon: dread-skull
  description: A barrow's owner, awake and counting its grave goods.
  system:
    size: M
    kinds: [undead]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary:
      ac: 14
      hd: { count: 3 }
      move: 9
      xp: 240
      specials: |-
        Drain: a hit takes one level.
        Proof: only silver or magic weapons harm it.
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Drains one level." } }

- id: wraith
  name: Wraith
  folder: Undead
  icon: floating-ghost
  description: A cloak with nothing in it but cold.
  system:
    size: M
    kinds: [undead]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 16
      hd: { count: 4 }
      move: 24
      xp: 400
      specials: |-
        Drain: a hit takes one level.
        Proof: magic weapons harm it, silver ones deal half, and arrows deal 1.
  items:
    - name: Touch
      type: weapon
      icon: evil-hand
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Drains one level." } }

- id: zombie
  name: Zombie
  folder: Undead
  icon: shambling-zombie
  description: A corpse that plods on because nobody told it to stop.
  system:
    size: M
    kinds: [undead, mindless]
    level: 1
    hp: { value: 4, max: 4 }
    bestiary:
      ac: 11
      hd: { count: 1 }
      move: 6
      xp: 30
      specials: |-
        Immune: sleep and charm.
        Shield: armour class is 1 better when it carries one.
  items:
    - name: Strike
      type: weapon
      icon: punch-blast
      system: { damage: 1d6, tags: [natural] }
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6, bestiary: { joins: or } }
