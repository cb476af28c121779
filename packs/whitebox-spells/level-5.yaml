- id: animal-growth
  name: Animal Growth
  folder: Magic-user/Level 5
  icon: bear-head
  description: "1d6 ordinary beasts swell into giants of their kind, and fight as such."
  system:
    spells:
      magicUser: 5
      range: "120 ft"
      duration: "12 turns"
      form: { reaches: foes, lasts: true, turns: "12", most: "1d6" }
- id: animate-dead
  name: Animate Dead
  folder: Magic-user/Level 5
  icon: raise-zombie
  description: "Corpses get up as [skeletons](@whitebox-monsters/skeleton) or [zombies](@whitebox-monsters/zombie): [[/r 1d6]] of them for each caster level past 8."
  system:
    spells: { magicUser: 5, range: GM's choice, duration: Permanent }
- id: cloudkill
  name: Cloudkill
  folder: Magic-user/Level 5
  icon: poison-cloud
  description: "A deadly fog 30 feet across rolls away at 6 feet a minute, pouring down any stair or pit. Creatures of 5 Hit Dice or less that breathe it save or die."
  system:
    spells:
      magicUser: 5
      range: Close
      duration: "6 turns"
      form: { reaches: foes, effect: slay, saving: negates, mostHitDice: 5 }
- id: commune
  name: Commune
  folder: Cleric/Level 5
  icon: prayer
  description: "The cleric's god answers three questions, and will not be troubled again for a week."
  system:
    spells: { cleric: 5, range: Self, duration: Three questions }
- id: conjure-elemental
  name: Conjure Elemental
  folder: Magic-user/Level 5
  icon: whirlwind
  description: "Calls an elemental of 16 Hit Dice, which serves only while the caster concentrates. Each of the four kinds will come once a day."
  system:
    spells: { magicUser: 5, range: "240 ft", duration: Until dispelled }
- id: contact-other-plane
  name: Contact Other Plane
  folder: Magic-user/Level 5
  icon: ringed-planet
  description: "The caster puts yes-or-no questions to a mind beyond the world, choosing a depth from 1 to 6. A d20 of twice the depth or less brings madness. Above that the answer is true, unless the die reaches 12, 14, 16, 18, 19 or 20, for depths 1 to 6."
  system:
    spells: { magicUser: 5, range: Self, duration: A few questions, form: { formula: "1d20" } }
- id: create-food-and-drink
  name: Create Food and Drink
  folder: Cleric/Level 5
  icon: meal
  description: "Plain fare appears, enough to keep 24 people for a day."
  system:
    spells: { cleric: 5, range: Close, duration: At once }
- id: dispel-chaos
  name: Dispel Chaos
  folder: Cleric/Level 5
  icon: holy-symbol
  description: "Breaks the spells, relics and sendings of Chaos. Reversed, it breaks Law's."
  system:
    spells: { cleric: 5, range: "30 ft", duration: "1 turn", reversible: true, reverse: { name: Dispel Law } }
- id: feeblemind
  name: Feeblemind
  folder: Magic-user/Level 5
  icon: brain-leak
  description: "A magic-user who fails a save at −4 is left witless. Nobody else is touched by it."
  system:
    spells:
      magicUser: 5
      range: "240 ft"
      duration: Until dispelled
      form: { reaches: foes, lasts: true, saving: negates, saveBonus: -4, most: "1" }
- id: hold-monster
  name: Hold Monster
  folder: Magic-user/Level 5
  icon: imprisoned
  description: "Up to 1d4 creatures of any sort must save or stand rigid. Aimed at one alone, it is resisted at −2."
  system:
    spells:
      magicUser: 5
      range: "120 ft"
      duration: "6 turns + 1 a level"
      form:
        {
          reaches: foes,
          lasts: true,
          turns: "6",
          turnsPerLevel: 1,
          saving: negates,
          most: "1d4",
          aloneBonus: -2,
          condition: paralysed,
        }
- id: insect-plague
  name: Insect Plague
  folder: Cleric/Level 5
  icon: cricket
  description: "Under the open sky, a swarm 20 feet square goes where the cleric points. Creatures of under 2 Hit Dice run from it, with no save."
  system:
    spells:
      cleric: 5
      range: "480 ft"
      duration: "1 day"
      form: { reaches: foes, lasts: true, mostHitDice: 1 }
- id: magic-jar
  name: Magic Jar
  folder: Magic-user/Level 5
  icon: soul-vessel
  description: "The caster's soul leaves for a vessel within 30 feet. From there it may seize any body within 120 feet whose owner fails a save, and it flies back to the vessel if that body dies."
  system:
    spells:
      magicUser: 5
      range: "30 ft"
      duration: Until the caster returns
      form: { reaches: foes, lasts: true, saving: negates, most: "1" }
- id: passwall
  name: Passwall
  folder: Magic-user/Level 5
  icon: hole
  description: "A passage opens 10 feet into solid rock, and later closes."
  system:
    spells: { magicUser: 5, range: "30 ft", duration: "3 turns" }
- id: quest
  name: Quest
  folder: Both classes
  icon: stone-tablet
  description: "Whoever fails a save is bound to a task that the caster names, and suffers for shirking it."
  system:
    spells:
      cleric: 5
      magicUser: 6
      range: "30 ft"
      duration: Until it is done
      form: { reaches: foes, lasts: true, saving: negates, most: "1" }
- id: raise-dead
  name: Raise Dead
  folder: Cleric/Level 5
  icon: ankh
  description: "Brings back a person dead no more than 4 days, and 4 more for each caster level past 8. They need two weeks in bed, and the frail may not survive it."
  system:
    spells: { cleric: 5, range: Sight, duration: At once, form: { reaches: foes, effect: raise, most: "1" } }
- id: telekinesis
  name: Telekinesis
  folder: Magic-user/Level 5
  icon: psychic-waves
  description: "The caster moves things by thought, up to 20 pounds a level."
  system:
    spells:
      magicUser: 5
      range: "120 ft"
      duration: "6 turns"
      form: { reaches: self, lasts: true, turns: "6" }
- id: teleport
  name: Teleport
  folder: Magic-user/Level 5
  icon: teleport
  description: "Sends one traveller any distance. It goes wrong on a d100 of 5 or less for a place well studied, 20 for one only seen, and 75 for one known by report."
  system:
    spells: { magicUser: 5, range: Touch, duration: At once, form: { formula: "1d100" } }
- id: transform-rock-to-mud
  name: Transform Rock to Mud
  folder: Magic-user/Level 5
  icon: quicksand
  description: "Stone up to 300 feet square slumps into mire, through which creatures wade at a tenth of their pace. Reversed, it sets mud hard."
  system:
    spells:
      magicUser: 5
      range: "120 ft"
      duration: "3d6 days"
      form: { formula: "3d6" }
      reversible: true
      reverse: { name: Transform Mud to Rock }
- id: wall-of-stone-or-iron
  name: Wall of Stone or Iron
  folder: Magic-user/Level 5
  icon: stone-wall
  description: "Raises 1,000 square feet of stone 2 feet thick. The reverse is 500 square feet of iron 3 feet thick."
  system:
    spells:
      magicUser: 5
      range: "60 ft"
      duration: "Permanent (stone), 12 turns (iron)"
      form: { name: Wall of Stone }
      reversible: true
      reverse: { name: Wall of Iron }
