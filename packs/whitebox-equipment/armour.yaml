- id: leather
  name: "Leather armour"
  type: armor
  folder: Armour
  icon: leather-armor
  description: "Boiled hide: AC 7 [12]."
  system: { bonus: 2, weight: 25, cost: 15 }
- id: chain-mail
  name: "Chain mail"
  type: armor
  folder: Armour
  icon: chain-mail
  description: "Linked rings over padding: AC 5 [14]."
  system: { bonus: 4, weight: 50, cost: 30 }
- id: plate-mail
  name: "Plate mail"
  type: armor
  folder: Armour
  icon: breastplate
  description: "Steel plates over mail: AC 3 [16]. With anything else in hand, it slows its wearer."
  system: { bonus: 6, weight: 75, cost: 50 }
- id: shield
  name: "Shield"
  type: armor
  folder: Armour
  icon: round-shield
  description: "Improves armour class by 1."
  system: { bonus: 1, weight: 10, cost: 10, shield: true }
