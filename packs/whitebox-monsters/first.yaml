- id: goblin
  name: Goblin
  icon: goblin-head
  system:
    {
      size: S,
      kinds: [humanoid, goblinoid],
      hp: { value: 3, max: 3 },
      bestiary: { ac: 13, hd: { count: 1, bonus: -1 }, move: 9 },
    }
  items:
    - { id: weapon, name: Weapon, type: weapon, icon: broadsword, system: { damage: 1d6 } }
- id: orc
  name: Orc
  icon: orc-head
  system:
    {
      size: M,
      kinds: [humanoid, goblinoid],
      hp: { value: 4, max: 4 },
      bestiary: { ac: 13, hd: { count: 1, bonus: 0 }, move: 12 },
    }
  items:
    - { id: weapon, name: Weapon, type: weapon, icon: broadsword, system: { damage: 1d6 } }
- id: skeleton
  name: Skeleton
  icon: skeleton
  system:
    { size: M, kinds: [undead], hp: { value: 2, max: 2 }, bestiary: { ac: 11, hd: { count: 0.5, bonus: 0 }, move: 12 } }
  items:
    - { id: weapon, name: Weapon, type: weapon, icon: broadsword, system: { damage: 1d6 } }
- id: ogre
  name: Ogre
  icon: ogre
  system:
    { size: L, kinds: [giant], hp: { value: 15, max: 15 }, bestiary: { ac: 14, hd: { count: 4, bonus: 1 }, move: 9 } }
  items:
    - { id: weapon, name: Weapon, type: weapon, icon: broadsword, system: { damage: 1d6+2 } }
