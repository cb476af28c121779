- id: cloud-giant
  name: Cloud Giant
  folder: Giants
  icon: sun-cloud
  description: A haughty giant whose halls stand above the weather.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [giant, neutral]
    level: 12
    hp: { value: 44, max: 44 }
    bestiary:
      ac: 15
      hd: { count: 12, bonus: 2 }
      move: 15
      xp: 2300
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 3d6 }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 6d6, tags: [missile], bestiary: { joins: or } }

- id: firbolg
  name: Firbolg
  folder: Giants
  icon: strong-man
  description: A reclusive giant of the old forests, wiser than its larger kin.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [giant, neutral]
    level: 9
    hp: { value: 34, max: 34 }
    bestiary: { ac: 16, hd: { count: 9, bonus: 2 }, move: 12, xp: 1400 }
    rules:
      powers:
        - name: Detect Magic
          text: As the spell.
          judged: true
          targets: self
          tags: [spell]
          outcomes: [{ type: effect, text: Detect Magic, duration: "2", span: turns }]
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 2d6 }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 2d6, tags: [missile], bestiary: { joins: or } }

- id: fire-giant
  name: Fire Giant
  folder: Giants
  icon: smoking-volcano
  description: A soot-black smith as broad as its own forge.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [giant]
    level: 11
    hp: { value: 42, max: 42 }
    bestiary: { ac: 15, hd: { count: 11, bonus: 3 }, move: 12, xp: 2000 }
    rules:
      bonuses:
        - { name: Immune to fire, stat: damageTaken, mode: multiply, amount: "0", when: [{ fact: tags, value: fire }] }
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 2d6 }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 5d6, tags: [missile], bestiary: { joins: or } }

- id: frost-giant
  name: Frost Giant
  folder: Giants
  icon: viking-head
  description: A raider from the glaciers, with icicles in its beard.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [giant]
    level: 10
    hp: { value: 36, max: 36 }
    bestiary: { ac: 15, hd: { count: 10, bonus: 1 }, move: 12, xp: 2000 }
    rules:
      bonuses:
        - { name: Immune to cold, stat: damageTaken, mode: multiply, amount: "0", when: [{ fact: tags, value: cold }] }
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 2d6 }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 4d6, tags: [missile], bestiary: { joins: or } }

- id: hill-giant
  name: Hill Giant
  folder: Giants
  icon: giant
  description: A dim bully in stinking hides who counts sheep by the mouthful.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [giant]
    level: 8
    hp: { value: 28, max: 28 }
    bestiary:
      ac: 15
      hd: { count: 8 }
      move: 12
      xp: 1100
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 2d6 }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 2d8, tags: [missile], bestiary: { joins: or } }

- id: stone-giant
  name: Stone Giant
  folder: Giants
  icon: stone-bust
  description: A gaunt grey cave-dweller, easily mistaken for the cliff.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [giant, neutral]
    level: 9
    hp: { value: 32, max: 32 }
    bestiary:
      ac: 15
      hd: { count: 9 }
      move: 12
      xp: 1400
  items:
    - name: Club
      type: weapon
      icon: wood-club
      system: { damage: 2d6, tags: [blunt] }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 3d6, tags: [missile], bestiary: { joins: or } }

- id: storm-giant
  name: Storm Giant
  folder: Giants
  icon: zeus-sword
  description: The greatest of giants, a brooding hermit of peaks and deeps.
  prototypeToken: { width: 3, height: 3 }
  system:
    size: H
    kinds: [giant, lawful]
    level: 16
    hp: { value: 56, max: 56 }
    bestiary: { ac: 18, hd: { count: 16 }, move: 15, xp: 3200 }
    rules: { powers: [{ name: Control Weather, text: As the spell., judged: true, targets: nobody }] }
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 3d6 }
    - name: Boulder
      type: weapon
      icon: falling-boulder
      system: { damage: 7d6, tags: [missile], bestiary: { joins: or } }

- id: ogre
  name: Ogre
  folder: Giants
  icon: ogre
  description: Nine feet of appetite, carrying a sack.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [giant]
    level: 4
    hp: { value: 15, max: 15 }
    bestiary:
      ac: 14
      hd: { count: 4, bonus: 1 }
      move: 9
      xp: 120
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6+2 }

- id: ogre-mage
  name: Ogre Mage
  folder: Giants
  icon: oni
  description: A horned, well-spoken ogre in fine silks.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [giant]
    level: 5
    hp: { value: 22, max: 22 }
    bestiary: { ac: 15, hd: { count: 5, bonus: 4 }, move: 12, otherMove: fly 18, xp: 600 }
    rules:
      powers:
        - name: Frost
          text: A cone 60 feet long and 30 wide deals 8d6, half on a save.
          area: cone
          size: 60
          width: 30
          tags: [spell, cold]
          amount: 8d6
          roll: save
          outcomes: [{ on: failure, type: damage }, { on: success, type: damage, amount: "@amount / 2" }]
        - name: Charm Person
          text: As the spell.
          affects:
            - { of: other, fact: kinds, test: isNot, value: "undead, construct, animal, ooze, plant" }
            - { of: other, fact: size, test: isNot, value: "L, H, G" }
          most: "1"
          range: 120
          tags: [spell, charm]
          roll: save
          outcomes: [{ on: failure, type: effect, what: charmed, span: never }]
        - name: Sleep
          text: As the spell.
          affects:
            - { of: other, fact: hitDiceRounded, test: atMost, value: "4" }
            - { of: other, fact: kinds, test: isNot, value: "undead, construct" }
          most: max(1, (4 - max(1, @other.hitDiceRounded))d6)
          range: 240
          tags: [spell, sleep]
          outcomes: [{ type: effect, what: asleep, span: never }]
        - name: Invisibility
          text: It vanishes until it attacks.
          targets: self
          tags: [spell]
          outcomes: [{ type: effect, what: invisible, text: Invisibility, span: never, grants: [Seen again] }]
        - name: Seen again
          trigger: rolled
          when: [{ fact: tags, value: hit }]
          targets: self
          outcomes: [{ type: end, what: Invisibility }]
        - { name: Darkness, text: It darkens 20 feet all round., judged: true, targets: nobody }
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6+2 }

- id: troll
  name: Troll
  folder: Giants
  icon: troll
  description: A rubbery, long-armed glutton whose wounds close as you watch.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [giant]
    level: 6
    hp: { value: 24, max: 24 }
    bestiary: { ac: 15, hd: { count: 6, bonus: 3 }, move: 12, xp: 800 }
    rules:
      powers:
        - name: Regeneration
          text: It regains 3 hit points a round, and gets up again unless fire or acid finished it.
          trigger: turnStart
          when:
            - { fact: hp, test: below, value: "@maxHp" }
            - { fact: hp, test: above, value: "0" }
            - { or: true, fact: counter.burnt, value: "0" }
          targets: self
          amount: min(3, @maxHp - @hp)
          outcomes: [{ type: raise }]
        - name: Hard to kill
          text: Only fire or acid finishes it, as it falls or while it is down.
          trigger: takesDamage
          when: [{ fact: tags, value: "fire, acid" }, { fact: hp, test: atMost, value: "@damage" }]
          targets: self
          outcomes:
            - { type: setCounter, what: burnt, amount: "1" }
            - { type: say, text: "{self} will not get up again." }
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6+2, tags: [natural] }
