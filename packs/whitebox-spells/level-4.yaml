- id: charm-monster
  name: Charm Monster
  folder: Magic-user/Level 4
  icon: chained-heart
  description: "Charms a creature of any sort that fails its save, or as many as 3d6 if each has under 3 Hit Dice."
  system:
    spells:
      magicUser: 4
      range: "60 ft"
      duration: Until dispelled
      form: { reaches: foes, lasts: true, saving: negates, most: "3d6" }
- id: confusion
  name: Confusion
  folder: Magic-user/Level 4
  icon: misdirection
  description: "Addles 2d6 creatures, and one more for each caster level past 8. Those above 3 Hit Dice may save, and succumb only after [[/r 1d4]] minutes. Each turn roll [[/r 2d6]]: on 2–5 they attack the caster's side, on 6–8 they gape, and on 9–12 they turn on each other."
  system:
    spells:
      magicUser: 4
      range: "120 ft"
      duration: "12 turns"
      form: { reaches: foes, lasts: true, turns: "12", saving: negates, most: "2d6", moreAbove: 8, helpless: 3 }
- id: cure-serious-wounds
  name: Cure Serious Wounds
  folder: Cleric/Level 4
  icon: heart-plus
  description: "Gives back 3d6+3 hit points. Reversed, the same touch takes them away."
  system:
    spells:
      cleric: 4
      range: Touch
      duration: At once
      form: { reaches: friend, effect: heal, formula: "3d6+3", most: "1" }
      reversible: true
      reverse: { name: Cause Serious Wounds, reaches: foes, effect: wound, formula: "3d6+3", most: "1" }
- id: dimensional-portal
  name: Dimensional Portal
  folder: Magic-user/Level 4
  icon: magic-portal
  description: "One creature or thing steps out of the world and back into it, exactly where the caster wishes within 360 feet."
  system:
    spells: { magicUser: 4, range: "10 ft", duration: At once }
- id: hallucinatory-terrain
  name: Hallucinatory Terrain
  folder: Magic-user/Level 4
  icon: swamp
  description: "A stretch of country looks like some other: a marsh like a meadow, or a road like a wood."
  system:
    spells: { magicUser: 4, range: "240 ft", duration: Until dispelled or touched by a foe }
- id: massmorph
  name: Massmorph
  folder: Magic-user/Level 4
  icon: forest
  description: "As many as 100 creatures pass for a stand of trees, even to those who walk among them."
  system:
    spells:
      magicUser: 4
      range: "240 ft"
      duration: Until negated or dispelled
      form: { reaches: friend, lasts: true, most: "100" }
- id: neutralize-poison
  name: Neutralize Poison
  folder: Cleric/Level 4
  icon: poison-bottle
  description: Makes a poison harmless. It comes too late for anyone whom the poison has already killed.
  system:
    spells: { cleric: 4, range: GM's choice, duration: "1 turn" }
- id: plant-growth
  name: Plant Growth
  folder: Magic-user/Level 4
  icon: thorny-vine
  description: "Brush and briars shoot up over 300 square feet, too thick to pass."
  system:
    spells: { magicUser: 4, range: "120 ft", duration: Until dispelled }
- id: polymorph
  name: Polymorph
  folder: Magic-user/Level 4
  icon: frog-prince
  description: "The caster takes the shape of another creature for a time. Reversed, it changes someone else until the spell is broken."
  system:
    spells:
      magicUser: 4
      range: "Self, or 60 ft"
      duration: "6 turns + 6 a level (self), until dispelled"
      form: { reaches: self, lasts: true, turns: "6", name: Polymorph Self, turnsPerLevel: 6 }
      reversible: true
      reverse: { reaches: foes, lasts: true, name: Polymorph Other, most: "1" }
- id: speak-with-plants
  name: Speak with Plants
  folder: Cleric/Level 4
  icon: oak-leaf
  description: "Growing things answer the caster, and bend aside if asked."
  system:
    spells: { cleric: 4, range: "30 ft", duration: "6 turns", form: { reaches: self, lasts: true, turns: "6" } }
- id: sticks-to-snakes
  name: Sticks to Snakes
  folder: Cleric/Level 4
  icon: snake
  description: "2d8 sticks wriggle to life and obey the caster. Each has an even chance of being venomous."
  system:
    spells: { cleric: 4, range: "120 ft", duration: "6 turns", form: { formula: "2d8" } }
- id: wall-of-fire-or-ice
  name: Wall of Fire or Ice
  folder: Magic-user/Level 4
  icon: fire-wave
  description: "Raises a wall 60 feet by 20, or a ring of 15 feet radius. Nothing of 3 Hit Dice or less gets through. Others take [[/damage 1d6]] to cross, doubled for the undead in fire, or [[/damage 2d6]] for creatures of fire in ice. The reverse is the wall of ice."
  system:
    spells:
      magicUser: 4
      range: "60 ft"
      duration: While the caster concentrates
      form: { name: Wall of Fire }
      reversible: true
      reverse: { name: Wall of Ice }
- id: wizard-eye
  name: Wizard Eye
  folder: Magic-user/Level 4
  icon: all-seeing-eye
  description: "An unseen eye drifts 120 feet a turn where the caster sends it, and the caster sees what it sees."
  system:
    spells:
      magicUser: 4
      range: "240 ft"
      duration: "6 turns"
      form: { reaches: self, lasts: true, turns: "6" }
