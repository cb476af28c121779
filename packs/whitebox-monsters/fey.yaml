- id: centaur
  name: Centaur
  folder: Fey
  icon: centaur
  description: Half rider and half horse, proud, and jealous of its pastures.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [fey]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 14
      hd: { count: 4 }
      move: 18
      xp: 240
      specials: |-
        Shield: armour class is 1 better when it carries one.
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6 }
    - name: Kick
      type: weapon
      icon: hoof
      system: { damage: 1d6, tags: [natural], bestiary: { joins: or } }

- id: dryad
  name: Dryad
  folder: Fey
  icon: willow-tree
  description: The shy spirit of one particular tree, seldom far from its shade.
  system:
    size: M
    kinds: [fey]
    level: 2
    hp: { value: 7, max: 7 }
    bestiary:
      ac: 14
      hd: { count: 2 }
      move: 12
      xp: 60
      specials: |-
        Charm: the victim saves at −2. [[/save spell -2]]
  items:
    - name: Wooden dagger
      type: weapon
      icon: plain-dagger
      system: { damage: 1d6, tags: [blade] }

- id: nymph
  name: Nymph
  folder: Fey
  icon: fairy
  description: The spirit of a spring or glade, too beautiful to look at safely.
  system:
    size: M
    kinds: [fey]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary:
      ac: 12
      hd: { count: 3 }
      move: 12
      xp: 120
      specials: |-
        Enthral: an onlooker saves at −4. [[/save spell -4]]

- id: sidhe
  name: Sidhe
  folder: Fey
  icon: elf-ear
  description: A shining noble from under the hill, where a night lasts years.
  system:
    size: M
    kinds: [fey, otherworldly]
    level: 5
    hp: { value: 18, max: 18 }
    bestiary:
      ac: 16
      hd: { count: 5 }
      move: 12
      xp: 600
      magicSave: 5
      specials: |-
        Radiance: save or be blinded. [[/save spell]]
        Warded: +5 to saves against magic.
        Glamours: Alter Time, Invisibility and Phantasmal Force, each once a day.
  items:
    - name: Fey blade
      type: weapon
      icon: broadsword
      system: { damage: 2d6, tags: [blade] }

- id: unicorn
  name: Unicorn
  folder: Fey
  icon: unicorn
  description: A white glimpse between the trees, fierce when cornered.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [fey, lawful]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 17
      hd: { count: 4 }
      move: 24
      xp: 240
      specials: |-
        Magic resistance: 25% of spells fail against it. [[/r 1d100]]
        Teleport: up to 360 feet, once a day.
  items:
    - name: Horn
      type: weapon
      icon: unicorn
      system: { damage: 1d6, tags: [natural] }
    - name: Hoof
      type: weapon
      icon: hoof
      system: { damage: 1d6, tags: [natural], bestiary: { joins: or } }
