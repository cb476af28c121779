- id: barding
  name: "Barding"
  folder: Transport
  icon: horse-head
  description: "Armour for a horse."
  system: { cost: 320, equipped: false }
- id: saddle-bags
  name: "Saddle bags"
  folder: Transport
  icon: swap-bag
  description: "A pair, slung behind the saddle."
  system: { cost: 10, equipped: false }
- id: saddle
  name: "Saddle"
  folder: Transport
  icon: saddle
  description: "With bridle and stirrups."
  system: { cost: 25, equipped: false }
- id: draft-horse
  name: "Draft horse"
  folder: Transport
  icon: horse-head
  description: "Slow and strong."
  system: { cost: 30, equipped: false }
- id: riding-horse
  name: "Light riding horse"
  folder: Transport
  icon: horse-head
  description: "Quick, but not trained for battle."
  system: { cost: 40, equipped: false }
- id: medium-warhorse
  name: "Medium warhorse"
  folder: Transport
  icon: cavalry
  description: "Steady in a fight."
  system: { cost: 100, equipped: false }
- id: heavy-warhorse
  name: "Heavy warhorse"
  folder: Transport
  icon: mounted-knight
  description: "Bears a rider in plate."
  system: { cost: 200, equipped: false }
- id: mule
  name: "Mule"
  folder: Transport
  icon: donkey
  description: "Will go underground."
  system: { cost: 20, equipped: false }
- id: cart
  name: "Cart"
  folder: Transport
  icon: wheelbarrow
  description: "Two wheels and one animal."
  system: { cost: 80, equipped: false }
- id: wagon
  name: "Small wagon"
  folder: Transport
  icon: old-wagon
  description: "Four wheels and a team."
  system: { cost: 160, equipped: false }
- id: raft
  name: "Raft"
  folder: Transport
  icon: raft
  description: "For calm water."
  system: { cost: 40, equipped: false }
- id: boat
  name: "Boat"
  folder: Transport
  icon: canoe
  description: "Rowed on a river or lake."
  system: { cost: 100, equipped: false }
- id: small-ship
  name: "Small sailing ship"
  folder: Transport
  icon: sailboat
  description: "A coastal trader."
  system: { cost: 5000, equipped: false }
- id: large-ship
  name: "Large sailing ship"
  folder: Transport
  icon: galleon
  description: "Fit for the open sea."
  system: { cost: 20000, equipped: false }
- id: small-galley
  name: "Small galley"
  folder: Transport
  icon: drakkar
  description: "One bank of oars."
  system: { cost: 10000, equipped: false }
- id: large-galley
  name: "Large galley"
  folder: Transport
  icon: trireme
  description: "Many oars, and the crew to feed."
  system: { cost: 30000, equipped: false }
- id: warship
  name: "Warship"
  folder: Transport
  icon: galleon
  description: "Built to fight."
  system: { cost: 40000, equipped: false }
