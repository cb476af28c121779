# `bonus` is what a suit takes off armour class 10.
- { id: leather, name: Leather armour, folder: Armour, icon: leather-armor, description: AC 8., system: { bonus: 2 } }
- {
    id: studded-leather,
    name: Studded leather,
    folder: Armour,
    icon: leather-vest,
    description: AC 7.,
    system: { bonus: 3 },
  }
- { id: scale-mail, name: Scale mail, folder: Armour, icon: scale-mail, description: AC 6., system: { bonus: 4 } }
- { id: chain-mail, name: Chain mail, folder: Armour, icon: chain-mail, description: AC 5., system: { bonus: 5 } }
- { id: banded-mail, name: Banded mail, folder: Armour, icon: lamellar, description: AC 4., system: { bonus: 6 } }
- { id: plate-mail, name: Plate mail, folder: Armour, icon: breastplate, description: AC 3., system: { bonus: 7 } }
- { id: shield, name: Shield, folder: Armour, icon: round-shield, system: { bonus: 1, shield: true } }

- id: dwarven-plate
  name: Dwarven adamantine plate +1
  folder: Magic
  icon: armor-vest
  description: AC 0. Its metal, its make and its [Hard plus](@house-rules/typed-armor/typed-armor) all count.
  system: { bonus: 7, magic: 1, stackArmor: { plus: hard, adamantine: true, dwarven: true } }

- id: grey-plate
  name: Grey plate +3
  folder: Magic
  icon: breastplate
  description: Foes lose the will to strike at it. Its plus is [Active](@house-rules/typed-armor/typed-armor), and adds to everything.
  system: { bonus: 7, magic: 3, stackArmor: { plus: active } }

- id: ring-of-protection
  name: Ring of protection +1
  folder: Magic
  icon: ring
  description: A [Force](@house-rules/typed-armor/typed-armor) plus.
  system: { magic: 1, stackArmor: { plus: force } }

- id: cloak-of-protection
  name: Cloak of protection +2
  folder: Magic
  icon: cape
  description: A [Force](@house-rules/typed-armor/typed-armor) plus.
  system: { magic: 2, stackArmor: { plus: force } }

- id: ring-of-hard-skin
  name: Ring of hard skin +3
  folder: Magic
  icon: big-diamond-ring
  description: A [Hard](@house-rules/typed-armor/typed-armor) plus, which takes a human's natural armour class from 10 to 7.
  system: { magic: 3, stackArmor: { plus: hard } }

- id: boots-of-speed
  name: Boots of speed
  folder: Magic
  icon: wingfoot
  description: An [Active](@house-rules/typed-armor/typed-armor) plus.
  system: { magic: 2, stackArmor: { plus: active } }

- {
    id: potion,
    name: Potion,
    type: gear,
    folder: Magic,
    icon: potion-ball,
    description: It does not count against a paladin's limit.,
    system: { adnd2e: { magical: potion } },
  }
- {
    id: scroll,
    name: Scroll,
    type: gear,
    folder: Magic,
    icon: tied-scroll,
    description: It does not count against a paladin's limit.,
    system: { adnd2e: { magical: scroll } },
  }
