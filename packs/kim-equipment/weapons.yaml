- id: unarmed-strike
  name: Unarmed strike
  type: weapon
  folder: Simple weapons
  icon: fist
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d3"
    cost: 0
    weight: 0
    tags: [blunt]
    kim:
      sized: true
      group: simple
      threatFrom: 20
      multiplier: 2
      space: C
      light: true
      subdues: true
- id: dagger
  name: Dagger
  type: weapon
  folder: Simple weapons
  icon: plain-dagger
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d4"
    cost: 2
    weight: 1
    tags: [blade, thrown]
    kim: { sized: true, group: simple, threatFrom: 19, multiplier: 2, space: C, increment: 10, light: true }
- id: punching-dagger
  name: Punching dagger
  type: weapon
  folder: Simple weapons
  icon: bowie-knife
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d4"
    cost: 2
    weight: 1
    tags: [blade]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 3, space: C, light: true }
- id: light-mace
  name: Light mace
  type: weapon
  folder: Simple weapons
  icon: mace-head
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 5
    weight: 4
    tags: [blunt]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N", light: true }
- id: sickle
  name: Sickle
  type: weapon
  folder: Simple weapons
  icon: sickle
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 6
    weight: 2
    tags: []
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N", light: true }
- id: club
  name: Club
  type: weapon
  folder: Simple weapons
  icon: wood-club
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 0
    weight: 3
    tags: [blunt, thrown]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N", increment: 10 }
- id: heavy-mace
  name: Heavy mace
  type: weapon
  folder: Simple weapons
  icon: flanged-mace
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 12
    weight: 8
    tags: [blunt]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N" }
- id: morningstar
  name: Morningstar
  type: weapon
  folder: Simple weapons
  icon: spiked-mace
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 8
    weight: 6
    tags: [blunt]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N" }
- id: shortspear
  name: Shortspear
  type: weapon
  folder: Simple weapons
  icon: stone-spear
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 1
    weight: 3
    tags: [thrown]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N", increment: 20 }
- id: longspear
  name: Longspear
  type: weapon
  folder: Simple weapons
  icon: barbed-spear
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d8"
    cost: 5
    weight: 9
    tags: [twoHanded, polearm]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 3, space: W, reach: true }
- id: quarterstaff
  name: Quarterstaff
  type: weapon
  folder: Simple weapons
  icon: bo
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d6"
    cost: 0
    weight: 4
    tags: [twoHanded, blunt]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: W }
- id: spear
  name: Spear
  type: weapon
  folder: Simple weapons
  icon: spear-feather
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 2
    weight: 6
    tags: [twoHanded, thrown]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 3, space: "N", increment: 20 }
- id: heavy-crossbow
  name: Heavy crossbow
  type: weapon
  folder: Simple weapons
  icon: crossbow
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d10"
    cost: 50
    weight: 8
    tags: [missile]
    kim: { sized: true, group: simple, threatFrom: 19, multiplier: 2, space: "N", increment: 120, muscle: false }
- id: light-crossbow
  name: Light crossbow
  type: weapon
  folder: Simple weapons
  icon: crossbow
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 35
    weight: 4
    tags: [missile]
    kim: { sized: true, group: simple, threatFrom: 19, multiplier: 2, space: "N", increment: 80, muscle: false }
- id: dart
  name: Dart
  type: weapon
  folder: Simple weapons
  icon: dart
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d4"
    cost: 0.5
    weight: 0.5
    tags: [missile, thrown]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: "N", increment: 20 }
- id: javelin
  name: Javelin
  type: weapon
  folder: Simple weapons
  icon: thrown-spear
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d6"
    cost: 1
    weight: 2
    tags: [missile, thrown]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: W, increment: 30 }
- id: sling
  name: Sling
  type: weapon
  folder: Simple weapons
  icon: sling
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d4"
    cost: 0
    weight: 0
    tags: [missile, blunt]
    kim: { sized: true, group: simple, threatFrom: 20, multiplier: 2, space: W, increment: 50 }
- id: throwing-axe
  name: Throwing axe
  type: weapon
  folder: Martial weapons
  icon: tomahawk
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 8
    weight: 2
    tags: [thrown]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 2, space: "N", increment: 10, light: true }
- id: light-hammer
  name: Light hammer
  type: weapon
  folder: Martial weapons
  icon: claw-hammer
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d4"
    cost: 1
    weight: 2
    tags: [blunt, thrown]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 2, space: "N", increment: 20, light: true }
- id: handaxe
  name: Handaxe
  type: weapon
  folder: Martial weapons
  icon: hatchet
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 6
    weight: 3
    tags: []
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: "N", light: true }
- id: kukri
  name: Kukri
  type: weapon
  folder: Martial weapons
  icon: curvy-knife
  description: "[Critical](@kim-rules/combat/criticals) 18. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d4"
    cost: 8
    weight: 2
    tags: [blade]
    kim: { sized: true, group: martial, threatFrom: 18, multiplier: 2, space: C, light: true }
- id: light-pick
  name: Light pick
  type: weapon
  folder: Martial weapons
  icon: war-pick
  description: "[Critical](@kim-rules/combat/criticals) 18, from 20/×4 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d4"
    cost: 4
    weight: 3
    tags: []
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 4, space: "N", light: true }
- id: sap
  name: Sap
  type: weapon
  folder: Martial weapons
  icon: baton
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d6"
    cost: 1
    weight: 2
    tags: [blunt]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 2, space: C, light: true, subdues: true }
- id: short-sword
  name: Short sword
  type: weapon
  folder: Martial weapons
  icon: gladius
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d6"
    cost: 10
    weight: 2
    tags: [blade]
    kim: { sized: true, group: martial, threatFrom: 19, multiplier: 2, space: C, light: true }
- id: battleaxe
  name: Battleaxe
  type: weapon
  folder: Martial weapons
  icon: battle-axe
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 10
    weight: 6
    tags: []
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: "N" }
- id: flail
  name: Flail
  type: weapon
  folder: Martial weapons
  icon: flail
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d8"
    cost: 8
    weight: 5
    tags: [blunt]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 2, space: W }
- id: longsword
  name: Longsword
  type: weapon
  folder: Martial weapons
  icon: broadsword
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 15
    weight: 4
    tags: [blade]
    kim: { sized: true, group: martial, threatFrom: 19, multiplier: 2, space: "N" }
- id: heavy-pick
  name: Heavy pick
  type: weapon
  folder: Martial weapons
  icon: war-pick
  description: "[Critical](@kim-rules/combat/criticals) 18, from 20/×4 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 8
    weight: 6
    tags: []
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 4, space: "N" }
- id: rapier
  name: Rapier
  type: weapon
  folder: Martial weapons
  icon: stiletto
  description: "[Critical](@kim-rules/combat/criticals) 18. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 20
    weight: 2
    tags: [blade]
    kim: { sized: true, group: martial, threatFrom: 18, multiplier: 2, space: "N", light: true }
- id: scimitar
  name: Scimitar
  type: weapon
  folder: Martial weapons
  icon: crescent-blade
  description: "[Critical](@kim-rules/combat/criticals) 18. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 15
    weight: 4
    tags: [blade]
    kim: { sized: true, group: martial, threatFrom: 18, multiplier: 2, space: "N" }
- id: trident
  name: Trident
  type: weapon
  folder: Martial weapons
  icon: trident
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 15
    weight: 4
    tags: [thrown]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 2, space: "N", increment: 10 }
- id: warhammer
  name: Warhammer
  type: weapon
  folder: Martial weapons
  icon: warhammer
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 12
    weight: 5
    tags: [blunt]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: "N" }
- id: falchion
  name: Falchion
  type: weapon
  folder: Martial weapons
  icon: machete
  description: "[Critical](@kim-rules/combat/criticals) 18. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "2d4"
    cost: 75
    weight: 8
    tags: [twoHanded]
    kim: { sized: true, group: martial, threatFrom: 18, multiplier: 2, space: W }
- id: glaive
  name: Glaive
  type: weapon
  folder: Martial weapons
  icon: glaive
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d10"
    cost: 8
    weight: 10
    tags: [twoHanded, polearm]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: W, reach: true }
- id: greataxe
  name: Greataxe
  type: weapon
  folder: Martial weapons
  icon: sharp-axe
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d12"
    cost: 20
    weight: 12
    tags: [twoHanded]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: W }
- id: greatclub
  name: Greatclub
  type: weapon
  folder: Martial weapons
  icon: wood-club
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d10"
    cost: 5
    weight: 8
    tags: [twoHanded, blunt]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 2, space: W }
- id: heavy-flail
  name: Heavy flail
  type: weapon
  folder: Martial weapons
  icon: flail
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d10"
    cost: 15
    weight: 10
    tags: [twoHanded, blunt]
    kim: { sized: true, group: martial, threatFrom: 19, multiplier: 2, space: W }
- id: greatsword
  name: Greatsword
  type: weapon
  folder: Martial weapons
  icon: two-handed-sword
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "2d6"
    cost: 50
    weight: 8
    tags: [twoHanded]
    kim: { sized: true, group: martial, threatFrom: 19, multiplier: 2, space: W }
- id: guisarme
  name: Guisarme
  type: weapon
  folder: Martial weapons
  icon: spear-hook
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "2d4"
    cost: 9
    weight: 12
    tags: [twoHanded, polearm]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: W, reach: true }
- id: halberd
  name: Halberd
  type: weapon
  folder: Martial weapons
  icon: halberd
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d10"
    cost: 10
    weight: 12
    tags: [twoHanded, polearm]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: W }
- id: lance
  name: Lance
  type: weapon
  folder: Martial weapons
  icon: cavalry
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) V, which is our rating."
  system:
    damage: "1d8"
    cost: 10
    weight: 10
    tags: [twoHanded]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: V, reach: true }
- id: ranseur
  name: Ranseur
  type: weapon
  folder: Martial weapons
  icon: trident
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "2d4"
    cost: 10
    weight: 12
    tags: [twoHanded, polearm]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: W, reach: true }
- id: scythe
  name: Scythe
  type: weapon
  folder: Martial weapons
  icon: scythe
  description: "[Critical](@kim-rules/combat/criticals) 18, from 20/×4 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "2d4"
    cost: 18
    weight: 10
    tags: [twoHanded]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 4, space: W }
- id: longbow
  name: Longbow
  type: weapon
  folder: Martial weapons
  icon: high-shot
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d8"
    cost: 75
    weight: 3
    tags: [missile]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: W, increment: 100, muscle: false }
- id: shortbow
  name: Shortbow
  type: weapon
  folder: Martial weapons
  icon: pocket-bow
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 30
    weight: 2
    tags: [missile]
    kim: { sized: true, group: martial, threatFrom: 20, multiplier: 3, space: "N", increment: 60, muscle: false }
- id: kama
  name: Kama
  type: weapon
  folder: Exotic weapons
  icon: sickle
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 2
    weight: 2
    tags: []
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 2, space: "N", light: true }
- id: nunchaku
  name: Nunchaku
  type: weapon
  folder: Exotic weapons
  icon: nunchaku
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d6"
    cost: 2
    weight: 2
    tags: [blunt]
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 2, space: "N", light: true }
- id: bastard-sword
  name: Bastard sword
  type: weapon
  folder: Exotic weapons
  icon: relic-blade
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d10"
    cost: 35
    weight: 6
    tags: [blade]
    kim: { sized: true, group: exotic, threatFrom: 19, multiplier: 2, space: W }
- id: dwarven-waraxe
  name: Dwarven waraxe
  type: weapon
  folder: Exotic weapons
  icon: war-axe
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d10"
    cost: 30
    weight: 8
    tags: []
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 3, space: "N", family: dwarven }
- id: dwarven-urgrosh
  name: Dwarven urgrosh
  type: weapon
  folder: Exotic weapons
  icon: halberd
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d8"
    cost: 50
    weight: 12
    tags: [twoHanded]
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 3, space: W, family: dwarven }
- id: gnome-hooked-hammer
  name: Gnome hooked hammer
  type: weapon
  folder: Exotic weapons
  icon: war-pick
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) N, which is our rating."
  system:
    damage: "1d8"
    cost: 20
    weight: 6
    tags: [twoHanded, blunt]
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 3, space: "N", family: gnome }
- id: orc-double-axe
  name: Orc double axe
  type: weapon
  folder: Exotic weapons
  icon: battered-axe
  description: "[Critical](@kim-rules/combat/criticals) 19, from 20/×3 in 3.5. [Space](@kim-rules/combat/space) W, which is our rating."
  system:
    damage: "1d8"
    cost: 60
    weight: 15
    tags: [twoHanded]
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 3, space: W, family: orc }
- id: spiked-chain
  name: Spiked chain
  type: weapon
  folder: Exotic weapons
  icon: crossed-chains
  description: "[Critical](@kim-rules/combat/criticals) 20. [Space](@kim-rules/combat/space) V, which is our rating."
  system:
    damage: "2d4"
    cost: 25
    weight: 10
    tags: [twoHanded]
    kim: { sized: true, group: exotic, threatFrom: 20, multiplier: 2, space: V, reach: true, light: true }
- id: hand-crossbow
  name: Hand crossbow
  type: weapon
  folder: Exotic weapons
  icon: crossbow
  description: "[Critical](@kim-rules/combat/criticals) 19. [Space](@kim-rules/combat/space) C, which is our rating."
  system:
    damage: "1d4"
    cost: 100
    weight: 2
    tags: [missile]
    kim: { sized: true, group: exotic, threatFrom: 19, multiplier: 2, space: C, increment: 30, muscle: false }
