- id: balance
  name: Balance
  folder: Skills
  icon: tightrope
  system: { kim: { kind: skill, ability: dex, hampered: true } }
- id: bluff
  name: Bluff
  folder: Skills
  icon: duality-mask
  system: { kim: { kind: skill, ability: cha, opposedBy: sense-motive } }
- id: climb
  name: Climb
  folder: Skills
  icon: mountain-climbing
  system: { kim: { kind: skill, ability: str, hampered: true } }
- id: concentration
  name: Concentration
  folder: Skills
  icon: meditation
  system: { kim: { kind: skill, ability: con } }
- id: craft-magic
  name: Craft Magic
  folder: Skills
  icon: cauldron
  system: { kim: { kind: skill, ability: int } }
- id: craft-mundane
  name: Craft Mundane
  folder: Skills
  icon: anvil
  system: { kim: { kind: skill, ability: int } }
- id: diplomacy
  name: Diplomacy
  folder: Skills
  icon: shaking-hands
  system: { kim: { kind: skill, ability: cha } }
- id: disable-device
  name: Disable Device
  folder: Skills
  icon: gears
  system: { kim: { kind: skill, ability: int } }
- id: disguise
  name: Disguise
  folder: Skills
  icon: domino-mask
  system: { kim: { kind: skill, ability: cha, opposedBy: spot } }
- id: elude
  name: Elude
  folder: Skills
  icon: dodging
  description: "Takes the place of Escape Artist, and a Bluff made as a diversion."
  system: { kim: { kind: skill, ability: dex, hampered: true } }
- id: examine
  name: Examine
  folder: Skills
  icon: magnifying-glass
  description: "Takes the place of Appraise, Decipher Script and Forgery."
  system: { kim: { kind: skill, ability: int } }
- id: gather-information
  name: Gather Information
  folder: Skills
  icon: conversation
  system: { kim: { kind: skill, ability: cha } }
- id: handle-animal
  name: Handle Animal
  folder: Skills
  icon: sitting-dog
  system: { kim: { kind: skill, ability: cha } }
- id: heal
  name: Heal
  folder: Skills
  icon: bandage-roll
  system: { kim: { kind: skill, ability: wis } }
- id: hide
  name: Hide
  folder: Skills
  icon: hidden
  system: { kim: { kind: skill, ability: dex, hampered: true, opposedBy: spot } }
- id: intimidate
  name: Intimidate
  folder: Skills
  icon: shouting
  system: { kim: { kind: skill, ability: cha } }
- id: jump
  name: Jump
  folder: Skills
  icon: jump-across
  system: { kim: { kind: skill, ability: str, hampered: true } }
- id: know-arcana
  name: Know Arcana
  folder: Skills
  icon: spell-book
  system: { kim: { kind: skill, ability: int } }
- id: know-architect
  name: Know Architect
  folder: Skills
  icon: castle
  system: { kim: { kind: skill, ability: int } }
- id: know-culture
  name: Know Culture
  folder: Skills
  icon: crown
  description: "Takes the place of Knowledge (Nobility)."
  system: { kim: { kind: skill, ability: int } }
- id: know-divine
  name: Know Divine
  folder: Skills
  icon: holy-symbol
  description: "Takes the place of Knowledge (Religion)."
  system: { kim: { kind: skill, ability: int } }
- id: know-dungeon
  name: Know Dungeon
  folder: Skills
  icon: dungeon-gate
  system: { kim: { kind: skill, ability: int } }
- id: know-geography
  name: Know Geography
  folder: Skills
  icon: treasure-map
  system: { kim: { kind: skill, ability: int } }
- id: know-local
  name: Know Local
  folder: Skills
  icon: village
  system: { kim: { kind: skill, ability: int } }
- id: know-nature
  name: Know Nature
  folder: Skills
  icon: oak-leaf
  system: { kim: { kind: skill, ability: int } }
- id: listen
  name: Listen
  folder: Skills
  icon: human-ear
  system: { kim: { kind: skill, ability: wis, opposedBy: move-silently } }
- id: move-silently
  name: Move Silently
  folder: Skills
  icon: footprint
  system: { kim: { kind: skill, ability: dex, hampered: true, opposedBy: listen } }
- id: open-lock
  name: Open Lock
  folder: Skills
  icon: lockpicks
  system: { kim: { kind: skill, ability: dex } }
- id: perform
  name: Perform
  folder: Skills
  icon: lyre
  system: { kim: { kind: skill, ability: cha } }
- id: profession
  name: Profession
  folder: Skills
  icon: toolbox
  system: { kim: { kind: skill, ability: wis } }
- id: ride
  name: Ride
  folder: Skills
  icon: horse-head
  system: { kim: { kind: skill, ability: dex } }
- id: search
  name: Search
  folder: Skills
  icon: archive-research
  system: { kim: { kind: skill, ability: int } }
- id: sense-motive
  name: Sense Motive
  folder: Skills
  icon: third-eye
  system: { kim: { kind: skill, ability: wis, opposedBy: bluff } }
- id: sleight-of-hand
  name: Sleight of Hand
  folder: Skills
  icon: snatch
  system: { kim: { kind: skill, ability: dex, hampered: true, opposedBy: spot } }
- id: spellcraft
  name: Spellcraft
  folder: Skills
  icon: magic-swirl
  system: { kim: { kind: skill, ability: int } }
- id: spot
  name: Spot
  folder: Skills
  icon: eyeball
  system: { kim: { kind: skill, ability: wis, opposedBy: hide } }
- id: survival
  name: Survival
  folder: Skills
  icon: campfire
  system: { kim: { kind: skill, ability: wis } }
- id: swim
  name: Swim
  folder: Skills
  icon: swimfins
  system: { kim: { kind: skill, ability: str, hampered: true } }
- id: tumble
  name: Tumble
  folder: Skills
  icon: acrobatic
  system: { kim: { kind: skill, ability: dex, hampered: true } }
- id: use-magic
  name: Use Magic
  folder: Skills
  icon: crystal-wand
  description: "Takes the place of Use Magic Device."
  system: { kim: { kind: skill, ability: cha } }
- id: use-mundane
  name: Use Mundane
  folder: Skills
  icon: rope-coil
  description: "Takes the place of Use Rope."
  system: { kim: { kind: skill, ability: dex } }
