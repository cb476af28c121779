- id: strength
  name: Strength
  folder: Traits/Physical
  icon: muscle-up
  description: "Each rank lets you take one more Bonk, and raises Damage a rank with weapons that reward it."
  system: { blackbox: { kind: trait, effect: strength } }

- id: toughness
  name: Toughness
  folder: Traits/Physical
  icon: muscular-torso
  description: "Each rank lets you take one more Bonk. It is rolled against Damage, and turns a Bonk that it beats into an Ouchie. Poison still works."
  system: { blackbox: { kind: trait, effect: toughness } }

- id: natural-armor
  name: Natural Armor
  folder: Traits/Physical
  icon: turtle-shell
  description: "A shell or scales, rolled against Damage as worn Armor is. When it holds, it stops poison too."
  system: { blackbox: { kind: trait, effect: armor } }

- id: keen-eyes
  name: Keen Eyes
  folder: Traits/Senses
  icon: eye-target
  description: "Offsets up to 5 of a range penalty."
  system: { blackbox: { kind: trait, effect: keenEyes } }

- id: hunters-eyes
  name: Hunter's Eyes
  folder: Traits/Senses
  icon: hunter-eyes
  description: "Offsets up to 10 of a range penalty, in place of Keen Eyes."
  system: { blackbox: { kind: trait, effect: huntersEyes } }

- id: night-vision
  name: Night Vision
  folder: Traits/Senses
  icon: night-vision
  description: "Offsets the penalty for shooting in dim light."
  system: { blackbox: { kind: trait, effect: nightVision } }

- id: sharp-senses
  name: Sharp Senses
  folder: Traits/Senses
  icon: nose-side
  description: "Better hearing or smell than most. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: magic-sensitivity
  name: Magic Sensitivity
  folder: Traits/Senses
  icon: magic-swirl
  description: "You can tell when magic is near. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: natural-weapons
  name: Natural Weapons
  folder: Traits/Physical
  icon: claws
  description: "Add [Claws](@blackbox-equipment/claws) or [Sharp fangs](@blackbox-equipment/sharp-fangs) to your weapons, and set their Damage rank."
  system: { blackbox: { kind: trait } }

- id: flight
  name: Flight
  folder: Traits/Physical
  icon: feathered-wing
  description: "You can fly. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: running
  name: Running
  folder: Traits/Physical
  icon: run
  description: "You outpace most people. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: regeneration
  name: Regeneration
  folder: Traits/Physical
  icon: regeneration
  description: "Your wounds close quickly. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: shape-shifting
  name: Shape-Shifting
  folder: Traits/Physical
  icon: wolf-howl
  description: "You can take another form. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: immunities
  name: Immunities
  folder: Traits/Physical
  icon: shield-reflect
  description: "Something that harms others leaves you alone. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: sustenance
  name: Sustenance
  folder: Traits/Physical
  icon: meal
  description: "You need little food or water. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: sleep
  name: Sleep
  folder: Traits/Physical
  icon: night-sleep
  description: "You need little sleep. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: temperature
  name: Temperature
  folder: Traits/Physical
  icon: thermometer-hot
  description: "Heat or cold does not trouble you. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: coordination
  name: Coordination
  folder: Traits/Physical
  icon: juggler
  description: "Both your hands do as they are told. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: memory
  name: Memory
  folder: Traits/Physical
  icon: brain
  description: "You forget very little. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: speed-reading
  name: Speed Reading
  folder: Traits/Physical
  icon: read
  description: "You take in a page at a glance. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: breathing
  name: Breathing
  folder: Traits/Physical
  icon: lungs
  description: "You can breathe where others cannot. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: spell-resistance
  name: Spell Resistance
  folder: Traits/Physical
  icon: magic-shield
  description: "Magic has trouble taking hold of you. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: wealth
  name: Wealth
  folder: Traits/Social
  icon: coins
  description: "You have money to spend. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: equipment
  name: Equipment
  folder: Traits/Social
  icon: knapsack
  description: "You own something out of the ordinary. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: status
  name: Status
  folder: Traits/Social
  icon: crown
  description: "Your name opens doors. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }

- id: contacts
  name: Contacts
  folder: Traits/Social
  icon: shaking-hands
  description: "You know someone who can help. The GM decides how far it goes."
  system: { blackbox: { kind: trait } }
