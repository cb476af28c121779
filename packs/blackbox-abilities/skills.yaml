- id: fighting
  name: Fighting
  folder: Skills/Combat
  icon: fist
  description: "Fists, feet, claws and teeth. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: sword
  name: Sword
  folder: Skills/Combat
  icon: broadsword
  description: "Blades from a foil to a two-hander. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: dagger
  name: Dagger
  folder: Skills/Combat
  icon: plain-dagger
  description: "Knives and other short blades. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: axe
  name: Axe
  folder: Skills/Combat
  icon: battle-axe
  description: "Hatchets and battle axes. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: hammer
  name: Hammer
  folder: Skills/Combat
  icon: flat-hammer
  description: "Hammers, clubs and flails. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: spear
  name: Spear
  folder: Skills/Combat
  icon: trident
  description: "Spears, tridents and staves. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: bow
  name: Bow
  folder: Skills/Combat
  icon: high-shot
  description: "Bows and crossbows. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: firearm
  name: Firearm
  folder: Skills/Combat
  icon: musket
  description: "Pistols and rifles. At Average or better it makes you a [fighter](@blackbox-rules/combat/wounds)."
  system: { blackbox: { weaponSkill: true } }

- id: agility
  name: Agility
  folder: Skills/Combat
  icon: acrobatic
  description: "Reflexes and balance. It is rolled to [dodge](@blackbox-rules/combat/exchange) and for an Acrobatic Feat."

- id: disguise
  name: Disguise
  folder: Skills/Covert
  icon: domino-mask
  description: "Passing for someone else."

- id: burglary
  name: Burglary
  folder: Skills/Covert
  icon: lockpicks
  description: "Locks, windows and alarms."

- id: stealth
  name: Stealth
  folder: Skills/Covert
  icon: hood
  description: "Going unseen and unheard."

- id: sleight-of-hand
  name: Sleight of Hand
  folder: Skills/Covert
  icon: card-joker
  description: "Palming things and picking pockets."

- id: first-aid
  name: First Aid
  folder: Skills/Healer
  icon: first-aid-kit
  description: "Stopping the bleeding until better help comes."

- id: herbary
  name: Herbary
  folder: Skills/Healer
  icon: herbs-bundle
  description: "Finding and preparing useful plants."

- id: poisons
  name: Poisons
  folder: Skills/Healer
  icon: poison-bottle
  description: "Knowing, brewing and countering them."

- id: healer
  name: Healer
  folder: Skills/Healer
  icon: healing
  description: "Treating wounds and sickness."

- id: animal-handling
  name: Animal Handling
  folder: Skills/Woodsman
  icon: paw
  description: "Calming and training beasts."

- id: riding
  name: Riding
  folder: Skills/Woodsman
  icon: horse-head
  description: "Staying on a mount and steering it."

- id: tracking
  name: Tracking
  folder: Skills/Woodsman
  icon: footprint
  description: "Following a trail."

- id: climbing
  name: Climbing
  folder: Skills/Woodsman
  icon: mountain-climbing
  description: "Trailblazing: cliffs, rigging and rough country."

- id: traveling
  name: Traveling
  folder: Skills/Woodsman
  icon: compass
  description: "Roads, routes and foreign ways."

- id: survival
  name: Survival
  folder: Skills/Woodsman
  icon: campfire
  description: "Finding food, water and shelter."

- id: bureaucracy
  name: Bureaucracy
  folder: Skills/Other
  icon: scroll-unfurled
  description: "Getting a paper stamped."

- id: gambling
  name: Gambling
  folder: Skills/Other
  icon: rolling-dices
  description: "Knowing the odds, and the players."

- id: etiquette
  name: Etiquette
  folder: Skills/Other
  icon: top-hat
  description: "Behaving well in high company."

- id: art
  name: Art
  folder: Skills/Other
  icon: palette
  description: "Making or performing. Rename it for your own art."

- id: mechanics
  name: Mechanics
  folder: Skills/Minor
  icon: gears
  description: "Building and mending machines."

- id: electronics
  name: Electronics
  folder: Skills/Minor
  icon: circuitry
  description: "Coaxing old circuits to work."

- id: lore
  name: Lore
  folder: Skills/Minor
  icon: book-cover
  description: "History, legend and book learning."

- id: linguist
  name: Linguist
  folder: Skills/Minor
  icon: talk
  description: "Making sense of other tongues."

- id: airship-operation
  name: Airship Operation
  folder: Skills/Minor
  icon: zeppelin
  description: "Crewing and piloting an airship."
