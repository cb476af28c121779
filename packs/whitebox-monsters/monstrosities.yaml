- id: basilisk
  name: Basilisk
  folder: Monstrosities
  icon: gecko
  description: A sluggish, heavy lizard whose lair is cluttered with very lifelike statues.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity]
    level: 6
    hp: { value: 21, max: 21 }
    bestiary:
      ac: 15
      hd: { count: 6 }
      move: 6
      xp: 800
      specials: |-
        Gaze: whoever meets its eye saves or turns to stone. Fighting it with eyes averted is −4 to hit. [[/save paralysis]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }

- id: blink-dog
  name: Blink Dog
  folder: Monstrosities
  icon: hound
  description: A tawny pack hunter with clever eyes, never quite where it was a moment ago.
  system:
    size: M
    kinds: [monstrosity, lawful]
    level: 6
    hp: { value: 21, max: 21 }
    bestiary:
      ac: 14
      hd: { count: 6 }
      move: 12
      xp: 120
      specials: |-
        Blink: it teleports a short way, and 75% of the time attacks from behind. [[/r 1d100]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }

- id: chimera
  name: Chimera
  folder: Monstrosities
  icon: lion
  description: Lion, goat and dragon share one winged body and agree only about dinner.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity, chaotic]
    level: 9
    hp: { value: 32, max: 32 }
    bestiary:
      ac: 15
      hd: { count: 9 }
      move: 12
      otherMove: fly 18
      xp: 1700
      specials: |-
        Heads: one bite for each.
        Fiery breath: three times a day, 3d8 out to 50 feet, half on a save. [[/damage 3d8]] [[/save breath half]]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { count: 3 } }

- id: cockatrice
  name: Cockatrice
  folder: Monstrosities
  icon: rooster
  description: A scrawny cockerel with a serpent's tail and a vile temper.
  system:
    size: S
    kinds: [monstrosity]
    level: 5
    hp: { value: 18, max: 18 }
    bestiary:
      ac: 13
      hd: { count: 5 }
      move: 6
      otherMove: fly 18
      xp: 600
      specials: |-
        Petrifying bite: save or turn to stone.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system:
        { damage: 1d6, tags: [natural], bestiary: { note: "The victim saves or turns to stone.", save: paralysis } }

- id: doppelganger
  name: Doppelganger
  folder: Monstrosities
  icon: duality-mask
  description: A smooth, unfinished figure that would rather be you.
  system:
    size: M
    kinds: [monstrosity, chaotic]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 14
      hd: { count: 4 }
      move: 9
      xp: 240
      magicSave: 5
      specials: |-
        Shapechange: it can pass for anyone it has seen.
        Immune: sleep and charm.
        Warded: +5 to saves against magic.
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6, tags: [natural] }

- id: gargoyle
  name: Gargoyle
  folder: Monstrosities
  icon: gargoyle
  description: A horned carving that was on a different ledge yesterday.
  system:
    size: M
    kinds: [monstrosity, chaotic]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 14
      hd: { count: 4 }
      move: 9
      otherMove: fly 15
      xp: 400
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6, tags: [natural] }

- id: gorgon
  name: Gorgon
  folder: Monstrosities
  icon: charging-bull
  description: A bull scaled in iron, snorting a heavy green vapour.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity]
    level: 8
    hp: { value: 28, max: 28 }
    bestiary:
      ac: 17
      hd: { count: 8 }
      move: 12
      xp: 1400
      specials: |-
        Petrifying breath: out to 60 feet, save or turn to stone. [[/save breath]]
  items:
    - name: Gore
      type: weapon
      icon: bull-horns
      system: { damage: 1d6+1, tags: [natural] }

- id: griffon
  name: Griffon
  folder: Monstrosities
  icon: griffin-symbol
  description: Eagle before and lion behind, with a weakness for horses.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity]
    level: 7
    hp: { value: 25, max: 25 }
    bestiary:
      ac: 16
      hd: { count: 7 }
      move: 12
      otherMove: fly 30
      xp: 800
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }

- id: harpy
  name: Harpy
  folder: Monstrosities
  icon: harpy
  description: A filthy bird-woman with the loveliest voice you ever heard.
  system:
    size: M
    kinds: [monstrosity, chaotic]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary:
      ac: 12
      hd: { count: 3 }
      move: 6
      otherMove: fly 18
      xp: 120
      specials: |-
        Song: all who hear it save or are drawn to her. [[/save spell]]
        Touch: save or be charmed.
  items:
    - name: Talons
      type: weapon
      icon: bird-claw
      system: { damage: 1d6, tags: [natural], bestiary: { note: "The victim saves or is charmed.", save: spell } }

- id: hippogriff
  name: Hippogriff
  folder: Monstrosities
  icon: eagle-head
  description: A horse with an eagle's head and wings, hard to tame and worth it.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity]
    level: 3
    hp: { value: 12, max: 12 }
    bestiary:
      ac: 14
      hd: { count: 3, bonus: 1 }
      move: 12
      otherMove: fly 36
      xp: 60
  items:
    - name: Claws
      type: weapon
      icon: triple-claws
      system: { damage: 1d6, tags: [natural] }

- id: hydra
  name: Hydra
  folder: Monstrosities
  icon: hydra
  description: A swamp reptile with a thicket of necks, some of them always awake.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [monstrosity]
    level: 5
    hp: { value: 18, max: 18 }
    bestiary:
      ac: 14
      hd: { count: 5 }
      move: 9
      xp: 400
      range:
        - { count: 5, xp: 400, attacks: 5 }
        - { count: 6, xp: 600, attacks: 6 }
        - { count: 7, xp: 800, attacks: 7 }
        - { count: 8, xp: 1100, attacks: 8 }
        - { count: 9, xp: 1400, attacks: 9 }
        - { count: 10, xp: 1700, attacks: 10 }
        - { count: 11, xp: 2000, attacks: 11 }
        - { count: 12, xp: 2300, attacks: 12 }
      specials: |-
        Heads: one Hit Die and one bite for each.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural], bestiary: { count: 5 } }

- id: kraken
  name: Kraken
  folder: Monstrosities
  icon: giant-squid
  description: The island that was not on the chart.
  prototypeToken: { width: 4, height: 4 }
  system:
    size: G
    kinds: [monstrosity]
    level: 15
    hp: { value: 53, max: 53 }
    bestiary:
      ac: 17
      hd: { count: 15 }
      move: 15
      otherMove: swim 15
      xp: 2900
      specials: |-
        Devour: it seizes a victim in one round, bites in the next and swallows in the third.
  items:
    - name: Tentacle
      type: weapon
      icon: kraken-tentacle
      system: { damage: 2d6, tags: [natural], bestiary: { count: 8, note: "The victim is seized." } }
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 4d6, tags: [natural], bestiary: { joins: or } }

- id: manticore
  name: Manticore
  folder: Monstrosities
  icon: spiked-tail
  description: A winged lion with a man's face and a tail full of quills.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity, chaotic]
    level: 6
    hp: { value: 25, max: 25 }
    bestiary:
      ac: 15
      hd: { count: 6, bonus: 4 }
      move: 12
      otherMove: fly 8
      xp: 800
      specials: |-
        Spikes: it has 24, and flings six a round out to 180 feet.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6+1, tags: [natural] }
    - name: Tail spike
      type: weapon
      icon: spiked-tail
      system: { damage: 1d6, tags: [natural, missile], bestiary: { count: 6, joins: or } }

- id: medusa
  name: Medusa
  folder: Monstrosities
  icon: medusa-head
  description: A veiled woman whose hair hisses.
  system:
    size: M
    kinds: [monstrosity, chaotic]
    level: 6
    hp: { value: 21, max: 21 }
    bestiary:
      ac: 11
      hd: { count: 6 }
      move: 9
      xp: 800
      specials: |-
        Gaze: whoever meets her eye saves or turns to stone. [[/save paralysis]]
        Snakes: a bitten victim saves or dies.
  items:
    - name: Snake bite
      type: weapon
      icon: snake-bite
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Deadly poison.", save: poison } }
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6, bestiary: { joins: or } }

- id: minotaur
  name: Minotaur
  folder: Monstrosities
  icon: minotaur
  description: A bull-headed man-eater that knows every turning.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity, chaotic]
    level: 6
    hp: { value: 25, max: 25 }
    bestiary:
      ac: 13
      hd: { count: 6, bonus: 4 }
      move: 12
      xp: 400
      specials: |-
        Maze-wise: it is never lost.
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6+1 }

- id: pegasus
  name: Pegasus
  folder: Monstrosities
  icon: pegasus
  description: A wild winged horse that chooses its own rider.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [monstrosity, lawful]
    level: 2
    hp: { value: 9, max: 9 }
    bestiary:
      ac: 13
      hd: { count: 2, bonus: 2 }
      move: 24
      otherMove: fly 42
      xp: 120
  items:
    - name: Hooves
      type: weapon
      icon: hoof
      system: { damage: 1d6, tags: [natural] }

- id: purple-worm
  name: Purple Worm
  folder: Monstrosities
  icon: worm-mouth
  description: The tunnel is round and smooth because this made it.
  prototypeToken: { width: 4, height: 4 }
  system:
    size: G
    kinds: [monstrosity]
    level: 15
    hp: { value: 53, max: 53 }
    bestiary:
      ac: 13
      hd: { count: 15 }
      move: 9
      xp: 3500
      specials: |-
        Swallow: on a bite that hits by 4 or more.
        Sting: save or die.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 2d6, tags: [natural], bestiary: { note: "A hit by 4 or more swallows the victim." } }
    - name: Sting
      type: weapon
      icon: scorpion-tail
      system: { damage: 1d6, tags: [natural], bestiary: { joins: or, note: "Deadly poison.", save: poison } }

- id: sea-serpent
  name: Sea Serpent
  folder: Monstrosities
  icon: sea-serpent
  description: A line of humps in the water, longer than the ship.
  prototypeToken: { width: 4, height: 4 }
  system:
    size: G
    kinds: [monstrosity]
    level: 30
    hp: { value: 105, max: 105 }
    bestiary:
      ac: 17
      hd: { count: 30 }
      move: 18
      otherMove: swim 18
      xp: 8400
      specials: |-
        Swallow: on a natural 14 or more.
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 3d6, tags: [natural], bestiary: { note: "A natural 14 or more swallows the victim." } }

- id: shadow
  name: Shadow
  folder: Monstrosities
  icon: two-shadows
  description: One shadow more than there are people.
  system:
    size: M
    kinds: [otherworldly, chaotic]
    level: 3
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 12
      hd: { count: 3, bonus: 3 }
      move: 12
      xp: 120
      specials: |-
        Chill: a hit drains 1 Strength for 90 minutes.
        Proof: only magic weapons harm it.
        Immune: sleep and charm.
  items:
    - name: Touch
      type: weapon
      icon: evil-hand
      system: { damage: 1d6, tags: [natural], bestiary: { note: "Drains 1 Strength for 90 minutes." } }
