- id: bless
  name: Bless
  folder: Cleric/Level 2
  icon: angel-outfit
  description: "The blessed one attacks at +1. Reversed, the victim attacks at −1."
  system:
    spells:
      cleric: 2
      range: "One creature, not in a fight"
      duration: "6 turns"
      form: { reaches: friend, lasts: true, turns: "6", condition: blessed }
      reversible: true
      reverse: { reaches: foes, lasts: true, turns: "6", name: Curse, condition: cursed }
- id: detect-invisibility
  name: Detect Invisibility
  folder: Magic-user/Level 2
  icon: eye-target
  description: Nothing in range can hide from the caster by being invisible.
  system:
    spells:
      magicUser: 2
      range: "10 ft a level"
      duration: "6 turns"
      form: { reaches: self, lasts: true, turns: "6" }
- id: detect-thoughts
  name: Detect Thoughts
  folder: Magic-user/Level 2
  icon: brain
  description: The caster overhears what nearby minds are thinking. Lead or thick stone shuts them out.
  system:
    spells:
      magicUser: 2
      range: "60 ft"
      duration: "12 turns"
      form: { reaches: self, lasts: true, turns: "12" }
- id: find-traps
  name: Find Traps
  folder: Cleric/Level 2
  icon: wolf-trap
  description: "The caster notices every snare in range, whether built or conjured."
  system:
    spells: { cleric: 2, range: "30 ft", duration: "2 turns", form: { reaches: self, lasts: true, turns: "2" } }
- id: hold-person
  name: Hold Person
  folder: Both classes
  icon: frozen-body
  description: "Up to 1d4 people must save or stand rigid. Aimed at one alone, it is resisted at −2."
  system:
    spells:
      cleric: 2
      magicUser: 3
      range: "180 ft (cleric), 120 ft"
      duration: "9 turns (cleric), 6 turns + 1 a level"
      form:
        {
          reaches: foes,
          lasts: true,
          turns: "6",
          turnsPerLevel: 1,
          clericTurns: "9",
          saving: negates,
          most: "1d4",
          aloneBonus: -2,
          condition: paralysed,
        }
- id: invisibility
  name: Invisibility
  folder: Magic-user/Level 2
  icon: invisible
  description: "One creature or thing vanishes from sight. Those who guess where it is attack at −4."
  system:
    spells:
      magicUser: 2
      range: "240 ft"
      duration: Until dispelled or the subject attacks
      form: { reaches: friend, lasts: true, condition: invisible, most: "1" }
- id: knock
  name: Knock
  folder: Magic-user/Level 2
  icon: padlock-open
  description: "Locks turn, bars lift and doors swing open, even those that magic holds."
  system:
    spells: { magicUser: 2, range: "60 ft", duration: At once }
- id: levitate
  name: Levitate
  folder: Magic-user/Level 2
  icon: feather
  description: The caster rises or sinks 6 feet a minute. Moving sideways takes a wall or ceiling to pull on.
  system:
    spells:
      magicUser: 2
      range: "20 ft a level"
      duration: "1 turn a level"
      form: { reaches: self, lasts: true, turnsPerLevel: 1 }
- id: phantasmal-force
  name: Phantasmal Force
  folder: Magic-user/Level 2
  icon: ghost
  description: "A lifelike picture of whatever the caster imagines appears, and deceives the eye until it is seen through."
  system:
    spells: { magicUser: 2, range: "240 ft", duration: Until negated or dispelled }
- id: speak-with-animals
  name: Speak with Animals
  folder: Cleric/Level 2
  icon: paw-print
  description: The caster and ordinary beasts understand each other. A courteous request may get a favour.
  system:
    spells: { cleric: 2, range: "30 ft", duration: "6 turns", form: { reaches: self, lasts: true, turns: "6" } }
- id: web
  name: Web
  folder: Magic-user/Level 2
  icon: spider-web
  description: "Clinging strands choke a space 10 by 10 by 20 feet. Fire and a blade clear a way in a turn; bare strength takes two for a huge beast and three or four for a person."
  system:
    spells: { magicUser: 2, range: "30 ft", duration: "48 turns" }
- id: wizard-lock
  name: Wizard Lock
  folder: Magic-user/Level 2
  icon: locked-chest
  description: "Seals a door or lid for good. Knock opens it, and so does any magic-user three or more levels above the caster."
  system:
    spells: { magicUser: 2, range: Close, duration: Until dispelled }
- id: continual-light
  name: Continual Light
  folder: Both classes
  icon: sunbeams
  description: "Something glows for ever, lighting 20 feet all round. Reversed, it sheds a darkness as lasting."
  system:
    spells:
      cleric: 3
      magicUser: 2
      range: "120 ft"
      duration: Until dispelled
      reversible: true
      reverse: { name: Continual Dark }
- id: locate-object
  name: Locate Object
  folder: Both classes
  icon: compass
  description: "The caster feels which way lies a thing that they can picture, or the nearest of a sort, such as a stair."
  system:
    spells:
      cleric: 3
      magicUser: 2
      range: "90 ft (cleric), 60 ft + 10 a level"
      duration: "1 minute a level"
