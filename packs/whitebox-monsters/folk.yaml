- id: dwarf
  name: Dwarf
  folder: Folk
  icon: dwarf-face
  description: A stout delver with a long memory for debts.
  system:
    size: M
    kinds: [humanoid, lawful]
    level: 1
    hp: { value: 5, max: 5 }
    bestiary:
      ac: 15
      hd: { count: 1, bonus: 1 }
      move: 6
      xp: 15
      specials: |-
        Stonework: notices slopes, traps and new masonry.
  items:
    - name: War hammer
      type: weapon
      icon: warhammer
      system: { damage: 1d6, tags: [blunt] }

- id: elf
  name: Elf
  folder: Folk
  icon: woman-elf-face
  description: A watchful woodlander who saw you long before you saw the wood.
  system:
    size: M
    kinds: [humanoid, lawful]
    level: 1
    hp: { value: 5, max: 5 }
    bestiary:
      ac: 14
      hd: { count: 1, bonus: 1 }
      move: 12
      xp: 15
  items:
    - name: Sword
      type: weapon
      icon: broadsword
      system: { damage: 1d6, tags: [blade] }
    - name: Longbow
      type: weapon
      icon: pocket-bow
      system: { damage: 1d6, tags: [missile], bestiary: { joins: or } }

- id: dark-elf
  name: Dark Elf
  folder: Folk
  icon: elf-helmet
  description: An exile of the deep caverns, elegant and without pity.
  system:
    size: M
    kinds: [humanoid, chaotic]
    level: 2
    hp: { value: 7, max: 7 }
    bestiary:
      ac: 14
      hd: { count: 2 }
      move: 12
      xp: 30
      magicSave: 5
      specials: |-
        Drugged bolts: save or be paralysed for a turn.
        Stealthy: surprises on 1–4. [[/r 1d6]]
        Warded: +5 to saves against magic.
  items:
    - name: Sword
      type: weapon
      icon: broadsword
      system: { damage: 1d6, tags: [blade] }
    - name: Crossbow
      type: weapon
      icon: crossbow
      system:
        {
          damage: 1d6,
          tags: [missile],
          bestiary: { joins: or, note: "The victim saves or is paralysed for a turn.", save: paralysis },
        }

- id: gnome
  name: Gnome
  folder: Folk
  icon: bad-gnome
  description: A small, sharp-nosed burrower with a liking for gems and tricks.
  system:
    size: S
    kinds: [humanoid, lawful]
    level: 1
    hp: { value: 4, max: 4 }
    bestiary:
      ac: 12
      hd: { count: 1 }
      move: 9
      xp: 15
      specials: |-
        Phantasmal Force: once a day.
  items:
    - name: Short sword
      type: weapon
      icon: broadsword
      system: { damage: 1d6-1, tags: [blade] }
    - name: Short bow
      type: weapon
      icon: pocket-bow
      system: { damage: 1d6-1, tags: [missile], bestiary: { joins: or } }

- id: bandit
  name: Bandit
  folder: Folk
  icon: bandit
  description: A road thief who prefers long odds to be on the other side.
  system:
    size: M
    kinds: [humanoid, human, chaotic]
    level: 1
    hp: { value: 4, max: 4 }
    bestiary:
      ac: 12
      hd: { count: 1 }
      move: 12
      xp: 15
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6 }

- id: berserker
  name: Berserker
  folder: Folk
  icon: barbarian
  description: A howling warrior who has already made peace with dying.
  system:
    size: M
    kinds: [humanoid, human]
    level: 1
    hp: { value: 6, max: 6 }
    bestiary:
      ac: 12
      hd: { count: 1, bonus: 2 }
      move: 12
      xp: 30
      specials: |-
        Frenzy: +2 to hit, counted in its attack.
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6, bestiary: { bonus: 2 } }

- id: sergeant-at-arms
  name: Sergeant-at-Arms
  folder: Folk
  icon: guards
  description: A scarred veteran with a voice that carries.
  system:
    size: M
    kinds: [humanoid, human]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary:
      ac: 14
      hd: { count: 3 }
      move: 12
      xp: 60
      specials: |-
        Command: leads 1d6+5 soldiers. [[/r 1d6+5]]
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6 }

- id: soldier
  name: Soldier
  folder: Folk
  icon: pikeman
  description: Somebody's spear-carrier, footsore and owed a month's pay.
  system:
    size: M
    kinds: [humanoid, human]
    level: 1
    hp: { value: 4, max: 4 }
    bestiary:
      ac: 12
      hd: { count: 1 }
      move: 12
      xp: 15
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6 }
