- id: starting-weapon
  name: Starting weapon
  icon: crossed-swords
  description: Our table. A new character rolls on it once.
  results:
    - { document: whitebox-equipment/club }
    - { document: whitebox-equipment/dagger }
    - { document: whitebox-equipment/hand-axe }
    - { document: whitebox-equipment/mace }
    - { document: whitebox-equipment/spear }
    - { document: whitebox-equipment/short-sword }
    - { document: whitebox-equipment/long-sword }
    - { document: whitebox-equipment/sling }
    - { document: whitebox-equipment/short-bow }
    - { document: whitebox-equipment/light-crossbow }
    - { document: whitebox-equipment/polearm }
    - { document: whitebox-equipment/battle-axe }

- id: starting-armour
  name: Starting armour
  icon: leather-armor
  description: Our table. A new character rolls on it once.
  results:
    - { weight: 2, document: whitebox-equipment/shield }
    - { weight: 3, document: whitebox-equipment/leather }
    - { document: whitebox-equipment/chain-mail }

- id: starting-items
  name: Odds and ends
  icon: knapsack
  description: Our table. A new character rolls on it three times, unless the settings say otherwise.
  results:
    - { document: whitebox-equipment/hemp-rope }
    - { document: whitebox-equipment/crowbar }
    - { document: whitebox-equipment/grappling-hook }
    - { document: whitebox-equipment/pole }
    - { document: whitebox-equipment/iron-spikes }
    - { document: whitebox-equipment/shovel }
    - { document: whitebox-equipment/steel-mirror }
    - { document: whitebox-equipment/thieves-tools }
    - { document: whitebox-equipment/holy-water }
    - { document: whitebox-equipment/large-sack }
    - { document: whitebox-equipment/tent }
    - { document: whitebox-equipment/wine }
    - Bag of marbles
    - Stick of chalk
    - Pot of glue
    - Fishing net
    - Tin whistle
    - Jar of honey
    - Forged letter of introduction
    - Key to an unknown door
