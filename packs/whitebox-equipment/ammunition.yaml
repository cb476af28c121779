- id: arrows
  name: "Arrows"
  folder: Ammunition
  icon: arrow-cluster
  description: "For either bow."
  system: { cost: 5, quantity: 20, weight: 0.05 }
- id: silver-arrow
  name: "Silver arrow"
  folder: Ammunition
  icon: broadhead-arrow
  description: "For what only silver can wound. To shoot it, mark it as carried and set your other arrows down."
  system: { cost: 5, identifier: arrows, weight: 1, equipped: false }
- id: bolts
  name: "Crossbow bolts"
  folder: Ammunition
  icon: arrow-flights
  description: "For either crossbow."
  system: { cost: 5, quantity: 30, weight: 0.167 }
- id: stones
  name: "Sling stones"
  folder: Ammunition
  icon: stone-pile
  description: "Round and smooth."
  system: { cost: 1, quantity: 20, weight: 0.05 }
- id: quiver
  name: "Quiver"
  folder: Ammunition
  icon: quiver
  description: "Holds twenty arrows."
  system: { cost: 5, weight: 1 }
- id: bolt-case
  name: "Bolt case"
  folder: Ammunition
  icon: quiver
  description: "Holds thirty bolts."
  system: { cost: 5, weight: 1 }
- id: stone-pouch
  name: "Pouch"
  folder: Ammunition
  icon: swap-bag
  description: "Holds twenty sling stones."
  system: { cost: 1, weight: 1 }
