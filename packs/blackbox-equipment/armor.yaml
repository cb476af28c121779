- id: leather-armor
  name: Leather armor
  type: armor
  folder: Armor
  icon: leather-vest
  description: "Light enough to forget. Its [Armor rank](@blackbox-rules/combat/damage) is ours."
  system: { blackbox: { armorRank: novice } }

- id: chain-mail
  name: Chain mail
  type: armor
  folder: Armor
  icon: chain-mail
  description: "The GM may count its wearer as Encumbered. Its [Armor rank](@blackbox-rules/combat/damage) is ours."
  system: { blackbox: { armorRank: average } }

- id: plate-armor
  name: Plate armor
  type: armor
  folder: Armor
  icon: breastplate
  description: "The GM may count its wearer as Heavily encumbered. Its [Armor rank](@blackbox-rules/combat/damage) is ours."
  system: { blackbox: { armorRank: good } }

- id: shield
  name: Shield
  type: armor
  folder: Armor
  icon: round-shield
  description: "It gives +5 to parry, and those who shoot at you −5."
  system: { shield: true }
