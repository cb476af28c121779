- id: duellist
  name: Sable
  icon: fencer
  description: "A duellist who would rather be attacked: most of her wins are ripostes. A ready-made character of ours."
  items:
    - { from: blackbox-abilities/sword, system: { blackbox: { rank: good } } }
    - { from: blackbox-abilities/agility, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/etiquette, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/gambling, system: { blackbox: { rank: novice } } }
    - from: blackbox-abilities/toughness
    - from: blackbox-equipment/sword
    - from: blackbox-equipment/leather-armor

- id: bruiser
  name: Torvald
  icon: barbarian
  description: "A dockhand with a very large hammer. A ready-made character of ours."
  items:
    - { from: blackbox-abilities/hammer, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/fighting, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/climbing, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/airship-operation, system: { blackbox: { rank: novice } } }
    - from: blackbox-abilities/strength
    - from: blackbox-abilities/toughness
    - from: blackbox-abilities/uncouth
    - from: blackbox-equipment/warhammer
    - from: blackbox-equipment/shield

- id: scout
  name: Wren
  icon: archer
  description: "A scout who keeps her distance. A ready-made character of ours."
  system: { blackbox: { defence: dodge } }
  items:
    - { from: blackbox-abilities/bow, system: { blackbox: { rank: good } } }
    - { from: blackbox-abilities/dagger, system: { blackbox: { rank: novice } } }
    - { from: blackbox-abilities/agility, system: { blackbox: { rank: good } } }
    - { from: blackbox-abilities/stealth, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/tracking, system: { blackbox: { rank: average } } }
    - from: blackbox-abilities/keen-eyes
    - from: blackbox-abilities/night-vision
    - from: blackbox-abilities/fragile
    - from: blackbox-equipment/bow
    - from: blackbox-equipment/dagger

- id: healer
  name: Brother Moss
  icon: turtle
  description: "A slow, kindly healer who lives in his own armor. A ready-made character of ours."
  items:
    - { from: blackbox-abilities/spear, system: { blackbox: { rank: novice } } }
    - { from: blackbox-abilities/healer, system: { blackbox: { rank: good } } }
    - { from: blackbox-abilities/first-aid, system: { blackbox: { rank: good } } }
    - { from: blackbox-abilities/herbary, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/lore, system: { blackbox: { rank: average } } }
    - { from: blackbox-abilities/natural-armor, system: { blackbox: { count: 2 } } }
    - from: blackbox-abilities/weak
    - from: blackbox-abilities/clumsy
    - from: blackbox-equipment/staff
