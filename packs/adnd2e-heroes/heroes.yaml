# `hp.max` is the roll of the Hit Dice. `hp.value` also counts Constitution.
- id: fighter
  name: Gerolt
  icon: swordman
  description: A master of the long sword, with the points in hand to become a high master.
  system:
    hp: { value: 50, max: 38 }
    adnd2e:
      scores: { str: 18, dex: 12, con: 16, int: 10, wis: 11, cha: 12 }
      exceptional: 76
      points: 4
      gold: 120
      masteries: [{ weapon: long-sword, rank: 2 }]
  items:
    - from: adnd2e-classes/human
    - { from: adnd2e-classes/fighter, system: { adnd2e: { level: 6 } } }
    - from: adnd2e-weapons/long-sword
    - from: adnd2e-weapons/warhammer
    - from: adnd2e-armor/dwarven-plate
    - from: adnd2e-armor/shield
    - from: adnd2e-armor/ring-of-protection
    - from: adnd2e-armor/cloak-of-protection
    - from: adnd2e-abilities/cooking

- id: archer
  name: Sylvane
  icon: woman-elf-face
  description: An elven fighter and thief who would sooner loose one arrow too many.
  system:
    hp: { value: 29, max: 29 }
    adnd2e:
      scores: { str: 13, dex: 18, con: 12, int: 13, wis: 12, cha: 14 }
      halves: { intuition: 14, willpower: 10 }
      points: 1
      sixtieths: 30
      gold: 85
      masteries: [{ weapon: long-bow, rank: 1 }]
      thief:
        {
          pickPockets: 40,
          openLocks: 50,
          findTraps: 45,
          moveSilently: 70,
          hide: 65,
          detectNoise: 35,
          climbWalls: 117,
          readLanguages: 10,
        }
  items:
    - from: adnd2e-classes/elf
    - { from: adnd2e-classes/fighter, system: { adnd2e: { level: 5 } } }
    - { from: adnd2e-classes/thief, system: { adnd2e: { level: 6 } } }
    - from: adnd2e-weapons/long-bow
    - from: adnd2e-weapons/fine-long-sword
    - from: adnd2e-armor/leather
    - from: adnd2e-abilities/less-sleep
    - from: adnd2e-abilities/quickness

- id: mage
  name: Odile
  icon: wizard-face
  description: A mage with a stolen page still to copy.
  system:
    hp: { value: 20, max: 20 }
    adnd2e: { scores: { str: 8, dex: 15, con: 11, int: 17, wis: 13, cha: 10 }, learnChance: 75, gold: 200 }
  items:
    - from: adnd2e-classes/human
    - { from: adnd2e-classes/mage, system: { adnd2e: { level: 7 } } }
    - from: adnd2e-weapons/quarterstaff
    - from: adnd2e-weapons/dart
    - from: adnd2e-armor/ring-of-hard-skin
    - { from: adnd2e-spells/burning-hands, system: { adnd2e: { study: known, memorised: 2 } } }
    - { from: adnd2e-spells/enlarge, system: { adnd2e: { study: known, memorised: 2 } } }
    - { from: adnd2e-spells/fireball, system: { adnd2e: { study: known, memorised: 2 } } }
    - { from: adnd2e-spells/stoneskin, system: { adnd2e: { study: known, memorised: 1 } } }
    - from: adnd2e-spells/slow

- id: cleric
  name: Hedda
  icon: dwarf-face
  description: A dwarven cleric whose blessings the dead have learned to dread.
  system:
    hp: { value: 36, max: 30 }
    adnd2e: { scores: { str: 15, dex: 9, con: 15, int: 10, wis: 17, cha: 11 }, gold: 60 }
  items:
    - from: adnd2e-classes/dwarf
    - { from: adnd2e-classes/cleric, system: { adnd2e: { level: 6 } } }
    - from: adnd2e-weapons/warhammer
    - from: adnd2e-armor/chain-mail
    - from: adnd2e-armor/shield
    - { from: adnd2e-spells/cure-light-wounds, system: { adnd2e: { study: known, memorised: 3 } } }
    - { from: adnd2e-spells/cause-light-wounds, system: { adnd2e: { study: known, memorised: 1 } } }
    - { from: adnd2e-spells/remove-fear, system: { adnd2e: { study: known, memorised: 1 } } }

- id: paladin
  name: Aldous
  icon: visored-helm
  description: A paladin who counts his treasures so as to give them away.
  system:
    hp: { value: 32, max: 32 }
    adnd2e: { scores: { str: 17, dex: 10, con: 13, int: 10, wis: 14, cha: 17 }, points: 4, gold: 10 }
  items:
    - from: adnd2e-classes/human
    - { from: adnd2e-classes/paladin, system: { adnd2e: { level: 5 } } }
    - from: adnd2e-weapons/two-handed-sword
    - from: adnd2e-armor/grey-plate
    - { from: adnd2e-armor/potion, system: { quantity: 2 } }
    - from: adnd2e-armor/scroll
    - from: adnd2e-abilities/lay-on-hands
