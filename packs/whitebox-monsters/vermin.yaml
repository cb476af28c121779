- id: giant-fire-beetle
  name: Giant Fire Beetle
  folder: Vermin
  icon: scarab-beetle
  description: A beetle as long as a dog, lit from within by a steady red glow.
  system:
    size: S
    kinds: [animal, vermin]
    level: 1
    hp: { value: 7, max: 7 }
    bestiary:
      ac: 15
      hd: { count: 1, bonus: 3 }
      move: 12
      xp: 15
      specials: |-
        Glands: cut out, they light 10 feet for 1d6 days. [[/r 1d6]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }

- id: large-giant-centipede
  name: "Giant Centipede, Large"
  folder: Vermin
  icon: centipede
  description: A plated horror longer than a wagon and its team.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [animal, vermin]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 19
      hd: { count: 4 }
      move: 18
      xp: 400
      specials: |-
        Poison: a bitten victim saves at +6.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Poison.", save: poison, saveBonus: 6 } }

- id: medium-giant-centipede
  name: "Giant Centipede, Medium"
  folder: Vermin
  icon: centipede
  description: A rippling, many-legged hunter as long as a man is tall.
  system:
    size: M
    kinds: [animal, vermin]
    level: 2
    hp: { value: 7, max: 7 }
    bestiary:
      ac: 14
      hd: { count: 2 }
      move: 15
      xp: 120
      specials: |-
        Poison: a bitten victim saves at +6 or dies.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Deadly poison.", save: poison, saveBonus: 6 } }

- id: small-giant-centipede
  name: "Giant Centipede, Small"
  folder: Vermin
  icon: centipede
  description: An arm's length of legs and venom, fond of boots and bedrolls.
  system:
    size: T
    kinds: [animal, vermin]
    level: 0
    hp: { value: 2, max: 2 }
    bestiary:
      ac: 10
      hd: { count: 0.25, die: 8 }
      move: 13
      xp: 30
      specials: |-
        Poison: a bitten victim saves at +4 or dies, and takes no damage on a save.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system:
        {
          damage: 1d6,
          tags: [natural],
          bestiary: { note: "Deadly poison. A victim who saves takes no damage.", save: poison, saveBonus: 4 },
        }

- id: giant-rat
  name: Giant Rat
  folder: Vermin
  icon: rat
  description: A rat as big as a terrier, and never alone.
  system:
    size: S
    kinds: [animal, vermin]
    level: 1
    hp: { value: 3, max: 3 }
    bestiary:
      ac: 12
      hd: { count: 1, bonus: -1 }
      move: 12
      xp: 10
      specials: |-
        Disease: 5% of them carry it. [[/r 1d100]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { note: "One rat in twenty carries disease." } }

- id: giant-slug
  name: Giant Slug
  folder: Vermin
  icon: grasping-slug
  description: A glistening hill of flesh at the end of a silver road.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [animal, vermin]
    level: 12
    hp: { value: 42, max: 42 }
    bestiary:
      ac: 11
      hd: { count: 12 }
      move: 6
      xp: 2300
      specials: |-
        Acid spit: 2d6 out to 60 feet. The first shot hits 10% of the time and later ones 50%. [[/r 1d100]]
        Acid burn: for whoever the spit hits. [[/damage 2d6]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }

- id: giant-spider
  name: Giant Spider
  folder: Vermin
  icon: long-legged-spider
  description: It waits overhead, among bundles the size of people.
  system:
    size: M
    kinds: [animal, vermin]
    level: 2
    hp: { value: 9, max: 9 }
    bestiary:
      ac: 13
      hd: { count: 2, bonus: 2 }
      move: 18
      xp: 240
      specials: |-
        Webs: save or be stuck fast. [[/save trap]]
        Lurks: surprises on 1–5. [[/r 1d6]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Poison.", save: poison } }

- id: stirge
  name: Stirge
  folder: Vermin
  icon: amber-mosquito
  description: A leathery little flier with a beak like a knitting needle.
  system:
    size: T
    kinds: [animal, vermin]
    level: 1
    hp: { value: 3, max: 3 }
    bestiary:
      ac: 14
      hd: { count: 1, bonus: -1 }
      move: 15
      otherMove: fly 15
      xp: 15
      specials: |-
        Drinks: once attached, it deals 1d6−1 a round without rolling to hit. [[/damage 1d6-1]]
  items:
    - name: Sting
      type: weapon
      icon: scorpion-tail
      system: { damage: 1d6-1, tags: [natural], bestiary: { note: "It latches on and drinks each round." } }
