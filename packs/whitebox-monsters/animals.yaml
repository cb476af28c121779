- id: roc
  name: Roc
  folder: Animals
  icon: eagle-emblem
  description: A bird whose shadow covers a village.
  prototypeToken: { width: 4, height: 4 }
  system:
    size: G
    kinds: [animal]
    level: 12
    hp: { value: 42, max: 42 }
    bestiary:
      ac: 15
      hd: { count: 12 }
      move: 3
      otherMove: fly 48
      xp: 2000
  items:
    - name: Claw
      type: weapon
      icon: triple-claws
      system: { damage: 1d6+2, tags: [natural] }

- id: worg
  name: Worg
  folder: Animals
  icon: direwolf
  description: A huge, malicious wolf that understands what you say.
  prototypeToken: { width: 2, height: 2 }
  system:
    size: L
    kinds: [animal, chaotic]
    level: 4
    hp: { value: 14, max: 14 }
    bestiary:
      ac: 13
      hd: { count: 4 }
      move: 18
      xp: 120
  items:
    - name: Bite
      type: weapon
      icon: fangs
      system: { damage: 1d6, tags: [natural] }
