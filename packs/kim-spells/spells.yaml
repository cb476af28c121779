- id: cure-minor-wounds
  name: Cure Minor Wounds
  folder: Level 0
  icon: healing
  description: "A touch that heals 1. See [magic](@kim-rules/characters/magic)."
  system:
    kim: { level: 0, school: conjuration, heals: true, resistible: false, dice: "1" }
- id: daze
  name: Daze
  folder: Level 0
  icon: knocked-out-stars
  description: "A humanoid of 4 Hit Dice or fewer loses its next turn. See [magic](@kim-rules/characters/magic)."
  system:
    kim: { level: 0, school: enchantment, save: will, mostHitDice: 4, chip: { rounds: 2, colour: brown } }
- id: ray-of-frost
  name: Ray of Frost
  folder: Level 0
  icon: ice-bolt
  description: "A thin ray of cold. See [magic](@kim-rules/characters/magic)."
  system: { kim: { level: 0, school: evocation, touch: ranged, dice: "1d3" } }
- id: bless
  name: Bless
  folder: Level 1
  icon: prayer
  description: "Allies gain +1 to hit. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      level: 1
      school: enchantment
      resistible: false
      everyAlly: true
      chip: { rounds: 10, colour: green, stat: hit, value: 1 }
- id: burning-hands
  name: Burning Hands
  folder: Level 1
  icon: fire-breath
  description: "A short fan of flame. Its area in cards is ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      { level: 1, school: evocation, save: reflex, halves: true, dice: "1d4", mostTimes: 5, cards: 1, domains: [Fire] }
- id: cause-fear
  name: Cause Fear
  folder: Level 1
  icon: screaming
  description: "One creature of 5 Hit Dice or fewer is frightened: −2 to hit. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      level: 1
      school: necromancy
      save: will
      descriptors: [fear]
      domains: [Death]
      mostHitDice: 5
      chip: { rounds: 3, colour: red, stat: hit, value: -2 }
- id: colour-spray
  name: Colour Spray
  folder: Level 1
  icon: rainbow-star
  description: "Clashing colours stun those who see them. Its area in cards is ours. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system: { kim: { level: 1, school: illusion, save: will, cards: 1, chip: { rounds: 2, colour: brown } } }
- id: cure-light-wounds
  name: Cure Light Wounds
  folder: Level 1
  icon: healing
  description: "A touch that heals 1d8, plus BMB up to 5. Level 2 for a ranger. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      { level: 1, school: conjuration, dice: "1d8", mostAdded: 5, heals: true, resistible: false, domains: [Healing] }
- id: magic-missile
  name: Magic Missile
  folder: Level 1
  icon: missile-swarm
  description: "Darts of force, 1d4+1 each: one, and another at BMB 3, 5, 7 and 9. The roll is for all of them at one target. No spell deals damage without a roll, so the target has a save. See [magic](@kim-rules/characters/magic)."
  system: { kim: { level: 1, school: evocation, dice: "1d4", mostTimes: 5, bmbPerTime: 2, addedEach: 1 } }
- id: shield-of-faith
  name: Shield of Faith
  folder: Level 1
  icon: magic-shield
  description: "+2 to AC. Raise the chip by 1 at BMB 6, 12 and 18. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      level: 1
      school: abjuration
      resistible: false
      chip: { rounds: 10, colour: green, stat: ac, value: 2 }
- id: shocking-grasp
  name: Shocking Grasp
  folder: Level 1
  icon: lightning-branches
  description: "A touch that jolts. See [magic](@kim-rules/characters/magic)."
  system: { kim: { level: 1, school: evocation, touch: melee, dice: "1d6", mostTimes: 5 } }
- id: sleep
  name: Sleep
  folder: Level 1
  icon: night-sleep
  description: "Up to 4 Hit Dice of creatures in all fall asleep, the weakest first. Take the chip off one who is woken. Its area in cards is ours. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      level: 1
      school: enchantment
      save: will
      cards: 2
      descriptors: [sleep]
      mostHitDice: 4
      chip: { rounds: 10, colour: brown, stat: helpless }
- id: bulls-strength
  name: "Bull’s Strength"
  folder: Level 2
  icon: bull
  description: "+4 Strength. The chip gives the +2 to hit; add a second for damage. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      level: 2
      school: transmutation
      domains: [Strength]
      resistible: false
      chip: { rounds: 30, colour: green, stat: hit, value: 2 }
- id: cure-moderate-wounds
  name: Cure Moderate Wounds
  folder: Level 2
  icon: healing
  description: "A touch that heals 2d8, plus BMB up to 10. Level 3 for a druid, paladin or ranger. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      { level: 2, school: conjuration, heals: true, resistible: false, dice: "2d8", mostAdded: 10, domains: [Healing] }
- id: hold-person
  name: Hold Person
  folder: Level 2
  icon: manacles
  description: "A humanoid is Helpless, and may spend its turn on a new save. Level 3 for a sorcerer or wizard. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system: { kim: { level: 2, school: enchantment, save: will, chip: { rounds: 3, colour: brown, stat: helpless } } }
- id: scorching-ray
  name: Scorching Ray
  folder: Level 2
  icon: fire-ray
  description: "A ray of fire. There are two at BMB 7 and three at 11: each creature that you target gets one. See [magic](@kim-rules/characters/magic)."
  system: { kim: { level: 2, school: evocation, touch: ranged, dice: "4d6" } }
- id: cure-serious-wounds
  name: Cure Serious Wounds
  folder: Level 3
  icon: healing
  description: "A touch that heals 3d8, plus BMB up to 15. Level 4 for a druid, paladin or ranger. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      { level: 3, school: conjuration, heals: true, resistible: false, dice: "3d8", mostAdded: 15, domains: [Healing] }
- id: fireball
  name: Fireball
  folder: Level 3
  icon: fireball
  description: "A burst of flame. Its area in cards is ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim: { level: 3, school: evocation, save: reflex, halves: true, dice: "1d6", mostTimes: 10, cards: 3 }
- id: haste
  name: Haste
  folder: Level 3
  icon: sprint
  description: "30 ft more speed, and so three more movement chips. Add its +1 to hit, AC and Reflex as chips of your own, and roll its extra attack from the sheet. The chip’s rounds are ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim:
      level: 3
      school: transmutation
      resistible: false
      everyAlly: true
      chip: { rounds: 5, colour: blue, stat: speed, value: 30 }
- id: lightning-bolt
  name: Lightning Bolt
  folder: Level 3
  icon: lightning-trio
  description: "A line of lightning. Its area in cards is ours. See [magic](@kim-rules/characters/magic)."
  system:
    kim: { level: 3, school: evocation, save: reflex, halves: true, dice: "1d6", mostTimes: 10, cards: 2 }
