- id: backpack
  name: "Backpack"
  folder: Gear
  icon: backpack
  description: "Holds 30 lb."
  system: { cost: 5 }
- id: bedroll
  name: "Bedroll"
  folder: Gear
  icon: sleeping-bag
  description: "A blanket and a groundsheet."
  system: { cost: 2 }
- id: belladonna
  name: "Belladonna"
  folder: Gear
  icon: berries-bowl
  description: "One bunch. Poisonous, and a folk cure for a werewolf's bite."
  system: { cost: 10 }
- id: wine
  name: "Bottle of wine"
  folder: Gear
  icon: wine-bottle
  description: "The glass is worth keeping."
  system: { cost: 1 }
- id: scroll-case
  name: "Map or scroll case"
  folder: Gear
  icon: tied-scroll
  description: "Keeps parchment dry."
  system: { cost: 3 }
- id: crowbar
  name: "Crowbar"
  folder: Gear
  icon: crowbar
  description: "For lids, bars and stuck doors."
  system: { cost: 5 }
- id: flint-and-steel
  name: "Flint and steel"
  folder: Gear
  icon: flint-spark
  description: "Lights a torch or a fire."
  system: { cost: 5 }
- id: garlic
  name: "Garlic"
  folder: Gear
  icon: garlic
  description: "A pound of it. Vampires keep their distance."
  system: { cost: 10 }
- id: grappling-hook
  name: "Grappling hook"
  folder: Gear
  icon: grapple
  description: "Needs a rope."
  system: { cost: 5 }
- id: hammer
  name: "Hammer"
  folder: Gear
  icon: claw-hammer
  description: "Drives spikes and stakes."
  system: { cost: 2 }
- id: helmet
  name: "Helmet"
  folder: Gear
  icon: visored-helm
  description: "Guards the head, without changing armour class."
  system: { cost: 10 }
- id: wooden-holy-symbol
  name: "Wooden holy symbol"
  folder: Gear
  icon: holy-symbol
  description: "A plain token of faith."
  system: { cost: 2 }
- id: silver-holy-symbol
  name: "Silver holy symbol"
  folder: Gear
  icon: holy-symbol
  description: "A costly token of faith."
  system: { cost: 25 }
- id: holy-water
  name: "Holy water"
  folder: Gear
  icon: holy-water
  description: "A small vial, hateful to the undead."
  system: { cost: 25 }
- id: lantern
  name: "Lantern"
  folder: Gear
  icon: old-lantern
  description: "Lights 30 feet, for 24 turns on a pint of oil."
  system: { cost: 10 }
- id: steel-mirror
  name: "Small steel mirror"
  folder: Gear
  icon: mirror-mirror
  description: "Looks round corners, and at what must not be looked at."
  system: { cost: 5 }
- id: oil
  name: "Oil"
  folder: Gear
  icon: oil-can
  description: "A pint, for a lantern or for [throwing](@whitebox-equipment/burning-oil)."
  system: { cost: 2 }
- id: pole
  name: "Ten-foot pole"
  folder: Gear
  icon: wood-stick
  description: "For prodding the floor ahead."
  system: { cost: 1 }
- id: trail-rations
  name: "Trail rations"
  folder: Gear
  icon: bread
  description: "Food for a day."
  system: { cost: 1 }
- id: dried-rations
  name: "Dried rations"
  folder: Gear
  icon: meat
  description: "Food for a day, which keeps."
  system: { cost: 3 }
- id: hemp-rope
  name: "Hemp rope"
  folder: Gear
  icon: rope-coil
  description: "Fifty feet."
  system: { cost: 1 }
- id: silk-rope
  name: "Silk rope"
  folder: Gear
  icon: rope-coil
  description: "Fifty feet, thin and strong."
  system: { cost: 5 }
- id: small-sack
  name: "Small sack"
  folder: Gear
  icon: swap-bag
  description: "Holds 15 lb."
  system: { cost: 1 }
- id: large-sack
  name: "Large sack"
  folder: Gear
  icon: knapsack
  description: "Holds 30 lb."
  system: { cost: 2 }
- id: shovel
  name: "Shovel"
  folder: Gear
  icon: spade
  description: "For graves, either way."
  system: { cost: 5 }
- id: spellbook
  name: "Blank spellbook"
  folder: Gear
  icon: spell-book
  description: "Fine pages, waiting for spells."
  system: { cost: 100 }
- id: iron-spikes
  name: "Iron spikes"
  folder: Gear
  icon: nails
  description: "Hold a door shut or a rope fast."
  system: { cost: 1, quantity: 12 }
- id: wooden-stakes
  name: "Wooden stakes"
  folder: Gear
  icon: heart-stake
  description: "For tents and vampires."
  system: { cost: 1, quantity: 12 }
- id: tent
  name: "Tent"
  folder: Gear
  icon: camping-tent
  description: "Keeps off the rain."
  system: { cost: 20 }
- id: thieves-tools
  name: "Thieves' tools"
  folder: Gear
  icon: lockpicks
  description: "Picks, probes and small files."
  system: { cost: 25 }
- id: torches
  name: "Torches"
  folder: Gear
  icon: torch
  description: "Each lights 30 feet for 6 turns."
  system: { cost: 1, quantity: 6 }
- id: waterskin
  name: "Waterskin"
  folder: Gear
  icon: waterskin
  description: "A day's drink."
  system: { cost: 1 }
- id: wolfsbane
  name: "Wolfsbane"
  folder: Gear
  icon: herbs-bundle
  description: "One bunch. Werewolves shun it."
  system: { cost: 10 }
