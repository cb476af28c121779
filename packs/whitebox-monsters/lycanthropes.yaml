- id: werebear
  name: Werebear
  folder: Lycanthropes
  icon: bear-head
  description: A gruff hermit by day, and something much larger under the moon.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [lycanthrope, lawful]
    level: 7
    hp: { value: 28, max: 28 }
    bestiary: { ac: 17, hd: { count: 7, bonus: 3 }, move: 9, xp: 800 }
    rules:
      bonuses:
        - name: Only silver or magic
          stat: damageTaken
          mode: multiply
          amount: "0"
          when: [{ fact: tags, value: weapon }, { fact: tags, test: isNot, value: "silver, magic" }]
      powers:
        - name: Curse
          text: A victim whom it brings below half their hit points is infected.
          trigger: hit
          when: [{ of: other, fact: hp, test: below, value: "@other.maxHp / 2 + @damage" }]
          tags: [curse, disease]
          outcomes: [{ type: effect, what: diseased, text: Lycanthropy, span: never }]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6+1, tags: [natural] }

- id: wererat
  name: Wererat
  folder: Lycanthropes
  icon: seated-mouse
  description: A twitchy townsman who knows the sewers suspiciously well.
  system:
    size: M
    kinds: [lycanthrope]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary: { ac: 13, hd: { count: 3 }, move: 12, xp: 120 }
    rules:
      bonuses:
        - name: Only silver or magic
          stat: damageTaken
          mode: multiply
          amount: "0"
          when: [{ fact: tags, value: weapon }, { fact: tags, test: isNot, value: "silver, magic" }]
      powers:
        - name: Curse
          text: A victim whom it brings below half their hit points is infected.
          trigger: hit
          when: [{ of: other, fact: hp, test: below, value: "@other.maxHp / 2 + @damage" }]
          tags: [curse, disease]
          outcomes: [{ type: effect, what: diseased, text: Lycanthropy, span: never }]
        - name: Stealthy
          text: It surprises on 1–4.
          targets: self
          roll: dice
          dice: 1d6
          outcomes:
            - { on: range, to: 4, type: say, text: "{self} has surprise." }
            - { on: range, from: 5, type: say, text: "{self} is noticed." }
        - { name: Rats, text: They do its bidding., judged: true, targets: nobody }
  items:
    - name: Weapon
      type: weapon
      icon: battered-axe
      system: { damage: 1d6 }

- id: werewolf
  name: Werewolf
  folder: Lycanthropes
  icon: werewolf
  description: A neighbour who is never at home when the moon is full.
  system:
    size: M
    kinds: [lycanthrope]
    level: 3
    hp: { value: 11, max: 11 }
    bestiary: { ac: 14, hd: { count: 3 }, move: 12, xp: 120 }
    rules:
      bonuses:
        - name: Only silver or magic
          stat: damageTaken
          mode: multiply
          amount: "0"
          when: [{ fact: tags, value: weapon }, { fact: tags, test: isNot, value: "silver, magic" }]
      powers:
        - name: Curse
          text: A victim whom it brings below half their hit points is infected.
          trigger: hit
          when: [{ of: other, fact: hp, test: below, value: "@other.maxHp / 2 + @damage" }]
          tags: [curse, disease]
          outcomes: [{ type: effect, what: diseased, text: Lycanthropy, span: never }]
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6, tags: [natural], bestiary: { joins: or } }
