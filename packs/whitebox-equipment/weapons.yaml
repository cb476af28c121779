- id: battle-axe
  name: "Battle axe"
  type: weapon
  folder: Weapons/Melee
  icon: battle-axe
  description: "A broad blade on a long haft, swung with both hands."
  system: { damage: 1d6+1, weight: 15, cost: 7, tags: [twoHanded] }
- id: hand-axe
  name: "Hand axe"
  type: weapon
  folder: Weapons/Melee
  icon: hatchet
  description: "Balanced for the hand or for throwing."
  system: { damage: 1d6, weight: 5, cost: 3, tags: [thrown], whitebox: { range: 10 } }
- id: club
  name: "Club"
  type: weapon
  folder: Weapons/Melee
  icon: wood-club
  description: "Any stout length of wood."
  system: { damage: 1d6, weight: 10, cost: 0, tags: [blunt] }
- id: dagger
  name: "Dagger"
  type: weapon
  folder: Weapons/Melee
  icon: plain-dagger
  description: "Easily hidden, and allowed even to wizards."
  system: { damage: 1d6-1, weight: 2, cost: 3, tags: [blade] }
- id: flail
  name: "Flail"
  type: weapon
  folder: Weapons/Melee
  icon: flail
  description: "A weight on a short chain."
  system: { damage: 1d6, weight: 15, cost: 8, tags: [blunt] }
- id: mace
  name: "Mace"
  type: weapon
  folder: Weapons/Melee
  icon: flanged-mace
  description: "An iron head that breaks what it cannot cut."
  system: { damage: 1d6, weight: 10, cost: 5, tags: [blunt] }
- id: morning-star
  name: "Morning star"
  type: weapon
  folder: Weapons/Melee
  icon: spiked-mace
  description: "A heavy club set with studs."
  system: { damage: 1d6, weight: 15, cost: 6, tags: [blunt] }
- id: polearm
  name: "Polearm"
  type: weapon
  folder: Weapons/Melee
  icon: halberd
  description: "A halberd, bardiche or pike. It takes both hands."
  system: { damage: 1d6+1, weight: 15, cost: 7, tags: [twoHanded, polearm] }
- id: spear
  name: "Spear"
  type: weapon
  folder: Weapons/Melee
  icon: stone-spear
  description: "Held in one hand or two, or thrown."
  system: { damage: 1d6, weight: 10, cost: 2, tags: [thrown], whitebox: { range: 20 } }
- id: staff
  name: "Staff"
  type: weapon
  folder: Weapons/Melee
  icon: bo
  description: "Six feet of ash, held in both hands."
  system: { damage: 1d6, weight: 10, cost: 1, tags: [twoHanded, blunt] }
- id: long-sword
  name: "Long sword"
  type: weapon
  folder: Weapons/Melee
  icon: broadsword
  description: "A straight sword that leaves a hand for a shield."
  system: { damage: 1d6, weight: 10, cost: 10, tags: [blade] }
- id: short-sword
  name: "Short sword"
  type: weapon
  folder: Weapons/Melee
  icon: gladius
  description: "Light, and handy in a narrow passage."
  system: { damage: 1d6-1, weight: 5, cost: 8, tags: [blade] }
- id: two-handed-sword
  name: "Two-handed sword"
  type: weapon
  folder: Weapons/Melee
  icon: two-handed-sword
  description: "As tall as its bearer's shoulder."
  system: { damage: 1d6+1, weight: 15, cost: 15, tags: [twoHanded] }
- id: warhammer
  name: "Warhammer"
  type: weapon
  folder: Weapons/Melee
  icon: warhammer
  description: "A hammer made for helmets."
  system: { damage: 1d6, weight: 10, cost: 5, tags: [blunt] }
- id: long-bow
  name: "Long bow"
  type: weapon
  folder: Weapons/Missile
  icon: bow-arrow
  description: "Shoots twice a round, and farther than a short bow."
  system: { damage: 1d6, weight: 5, cost: 40, tags: [missile], whitebox: { range: 70, rate: 2, ammunition: arrows } }
- id: short-bow
  name: "Short bow"
  type: weapon
  folder: Weapons/Missile
  icon: pocket-bow
  description: "Shoots twice a round."
  system: { damage: 1d6-1, weight: 5, cost: 25, tags: [missile], whitebox: { range: 50, rate: 2, ammunition: arrows } }
- id: heavy-crossbow
  name: "Heavy crossbow"
  type: weapon
  folder: Weapons/Missile
  icon: crossbow
  description: "Takes a whole round to wind between shots."
  system: { damage: 1d6+1, weight: 5, cost: 25, tags: [missile], whitebox: { range: 80, rate: 0.5, ammunition: bolts } }
- id: light-crossbow
  name: "Light crossbow"
  type: weapon
  folder: Weapons/Missile
  icon: crossbow
  description: "Spanned by hand, once a round."
  system: { damage: 1d6-1, weight: 5, cost: 15, tags: [missile], whitebox: { range: 60, ammunition: bolts } }
- id: sling
  name: "Sling"
  type: weapon
  folder: Weapons/Missile
  icon: sling
  description: "A strap and a stone."
  system: { damage: 1d6, weight: 1, cost: 2, tags: [missile], whitebox: { range: 30, ammunition: stones } }
- id: burning-oil
  name: "Burning oil"
  type: weapon
  folder: Weapons/Missile
  icon: molotov
  description: "A lit pint of [oil](@whitebox-equipment/oil), thrown. It need only hit AC 8 [11], and burns for [[/damage 1d6]] again next round."
  system:
    {
      damage: 1d6,
      tags: [missile],
      whitebox: { ammunition: oil, fixedAc: 11 },
      bestiary: { note: It burns for another 1d6 next round. },
    }
