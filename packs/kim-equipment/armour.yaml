- id: padded-armour
  name: Padded armour
  type: armor
  folder: Armour and shields
  icon: leather-vest
  system: { bonus: 1, cost: 5, weight: 10, kim: { maxDex: 8, checkPenalty: 0 } }
- id: leather-armour
  name: Leather armour
  type: armor
  folder: Armour and shields
  icon: leather-armor
  system: { bonus: 2, cost: 10, weight: 15, kim: { maxDex: 6, checkPenalty: 0 } }
- id: studded-leather
  name: Studded leather
  type: armor
  folder: Armour and shields
  icon: armor-vest
  system: { bonus: 3, cost: 25, weight: 20, kim: { maxDex: 5, checkPenalty: 1 } }
- id: chain-shirt
  name: Chain shirt
  type: armor
  folder: Armour and shields
  icon: mail-shirt
  system: { bonus: 4, cost: 100, weight: 25, kim: { maxDex: 4, checkPenalty: 2 } }
- id: hide-armour
  name: Hide armour
  type: armor
  folder: Armour and shields
  icon: animal-hide
  system: { bonus: 3, cost: 15, weight: 25, kim: { maxDex: 4, checkPenalty: 3, slows: true } }
- id: scale-mail
  name: Scale mail
  type: armor
  folder: Armour and shields
  icon: scale-mail
  system: { bonus: 4, cost: 50, weight: 30, kim: { maxDex: 3, checkPenalty: 4, slows: true } }
- id: chainmail
  name: Chainmail
  type: armor
  folder: Armour and shields
  icon: chain-mail
  system: { bonus: 5, cost: 150, weight: 40, kim: { maxDex: 2, checkPenalty: 5, slows: true } }
- id: breastplate
  name: Breastplate
  type: armor
  folder: Armour and shields
  icon: breastplate
  system: { bonus: 5, cost: 200, weight: 30, kim: { maxDex: 3, checkPenalty: 4, slows: true } }
- id: splint-mail
  name: Splint mail
  type: armor
  folder: Armour and shields
  icon: lamellar
  system: { bonus: 6, cost: 200, weight: 45, kim: { maxDex: 0, checkPenalty: 7, slows: true } }
- id: banded-mail
  name: Banded mail
  type: armor
  folder: Armour and shields
  icon: layered-armor
  system: { bonus: 6, cost: 250, weight: 35, kim: { maxDex: 1, checkPenalty: 6, slows: true } }
- id: half-plate
  name: Half-plate
  type: armor
  folder: Armour and shields
  icon: chest-armor
  system: { bonus: 7, cost: 600, weight: 50, kim: { maxDex: 0, checkPenalty: 7, slows: true } }
- id: full-plate
  name: Full plate
  type: armor
  folder: Armour and shields
  icon: abdominal-armor
  system: { bonus: 8, cost: 1500, weight: 50, kim: { maxDex: 1, checkPenalty: 6, slows: true } }
- id: buckler
  name: Buckler
  type: armor
  folder: Armour and shields
  icon: round-shield
  system: { bonus: 1, cost: 15, weight: 5, shield: true, kim: { checkPenalty: 1 } }
- id: light-shield
  name: Light shield
  type: armor
  folder: Armour and shields
  icon: viking-shield
  system: { bonus: 1, cost: 9, weight: 6, shield: true, kim: { checkPenalty: 1 } }
- id: heavy-shield
  name: Heavy shield
  type: armor
  folder: Armour and shields
  icon: shield
  system: { bonus: 2, cost: 20, weight: 15, shield: true, kim: { checkPenalty: 2 } }
- id: tower-shield
  name: Tower shield
  type: armor
  folder: Armour and shields
  icon: roman-shield
  system: { bonus: 4, cost: 30, weight: 45, shield: true, kim: { maxDex: 2, checkPenalty: 10 } }
