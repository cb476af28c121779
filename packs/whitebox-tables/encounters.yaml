- id: dungeon-level-1
  name: Dungeon level 1
  folder: Wandering monsters
  icon: stairs
  results:
    - { weight: 3, document: whitebox-tables/monsters-of-level-1 }
    - { weight: 2, document: whitebox-tables/monsters-of-level-2 }
    - { document: whitebox-tables/monsters-of-level-3 }
- id: dungeon-level-2
  name: Dungeon level 2
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-1 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-2 }
    - { weight: 2, document: whitebox-tables/monsters-of-level-3 }
- id: dungeon-level-3
  name: Dungeon level 3
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-2 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-3 }
    - { weight: 2, document: whitebox-tables/monsters-of-level-4 }
- id: dungeon-level-4
  name: Dungeon level 4
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-3 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-4 }
    - { weight: 2, document: whitebox-tables/monsters-of-level-5 }
- id: dungeon-level-5
  name: Dungeon level 5
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-4 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-5 }
    - { weight: 2, document: whitebox-tables/monsters-of-level-6 }
- id: dungeon-level-6
  name: Dungeon level 6
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-5 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-6 }
    - { document: whitebox-tables/monsters-of-level-7 }
    - { document: whitebox-tables/monsters-of-level-8 }
- id: dungeon-level-7
  name: Dungeon level 7
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-6 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-7 }
    - { document: whitebox-tables/monsters-of-level-8 }
    - { document: whitebox-tables/monsters-of-level-9 }
- id: dungeon-level-8
  name: Dungeon level 8
  folder: Wandering monsters
  icon: stairs
  results:
    - { weight: 2, document: whitebox-tables/monsters-of-level-7 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-8 }
    - { document: whitebox-tables/monsters-of-level-9 }
- id: dungeon-level-9
  name: Dungeon level 9
  folder: Wandering monsters
  icon: stairs
  results:
    - { weight: 2, document: whitebox-tables/monsters-of-level-8 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-9 }
    - { document: whitebox-tables/monsters-of-level-10 }
- id: dungeon-level-10
  name: Dungeon level 10
  folder: Wandering monsters
  icon: stairs
  results:
    - { document: whitebox-tables/monsters-of-level-8 }
    - { weight: 2, document: whitebox-tables/monsters-of-level-9 }
    - { weight: 3, document: whitebox-tables/monsters-of-level-10 }
- id: monsters-of-level-1
  name: Monsters of level 1
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/kobold }
    - { document: whitebox-monsters/skeleton }
    - { document: whitebox-monsters/giant-rat }
    - { document: whitebox-monsters/goblin }
    - { document: whitebox-monsters/gnome }
    - { document: whitebox-monsters/orc }
    - { document: whitebox-monsters/zombie }
    - { document: whitebox-monsters/dwarf }
    - { document: whitebox-monsters/elf }
    - { document: whitebox-monsters/hobgoblin }
    - { document: whitebox-monsters/stirge }
    - { document: whitebox-monsters/giant-fire-beetle }
- id: monsters-of-level-2
  name: Monsters of level 2
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/giant-fire-beetle }
    - { document: whitebox-monsters/medium-giant-centipede }
    - { document: whitebox-monsters/ghoul }
    - { document: whitebox-monsters/gnoll }
    - { document: whitebox-monsters/lizardman }
    - { document: whitebox-monsters/giant-spider }
    - { document: whitebox-monsters/hobgoblin }
    - { document: whitebox-monsters/berserker }
    - { document: whitebox-monsters/bandit }
    - { name: A level 2 fighter, document: whitebox-classes/fighter }
    - { name: A level 2 cleric, document: whitebox-classes/cleric }
    - { document: whitebox-monsters/dark-elf }
- id: monsters-of-level-3
  name: Monsters of level 3
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/lemure }
    - { document: whitebox-monsters/grey-ooze }
    - { document: whitebox-monsters/harpy }
    - { document: whitebox-monsters/wererat }
    - { document: whitebox-monsters/werewolf }
    - { document: whitebox-monsters/wight }
    - { document: whitebox-monsters/bugbear }
    - { document: whitebox-monsters/shadow }
    - { name: A level 3 fighter, document: whitebox-classes/fighter }
    - { name: A level 2 magic-user, document: whitebox-classes/magic-user }
    - { document: whitebox-monsters/imp }
    - { document: whitebox-monsters/dark-elf }
- id: monsters-of-level-4
  name: Monsters of level 4
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/hell-hound }
    - { document: whitebox-monsters/large-giant-centipede }
    - { document: whitebox-monsters/doppelganger }
    - { document: whitebox-monsters/gargoyle }
    - { document: whitebox-monsters/gelatinous-cube }
    - { document: whitebox-monsters/worg }
    - { document: whitebox-monsters/wraith }
    - { document: whitebox-monsters/ogre }
    - { name: A level 4 fighter, document: whitebox-classes/fighter }
    - { name: A level 4 cleric, document: whitebox-classes/cleric }
    - { name: A level 3 magic-user, document: whitebox-classes/magic-user }
    - { name: A level 4 thief, document: whitebox-classes/thief }
- id: monsters-of-level-5
  name: Monsters of level 5
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/hell-hound }
    - { document: whitebox-monsters/hydra }
    - { document: whitebox-monsters/white-dragon }
    - { document: whitebox-monsters/cockatrice }
    - { document: whitebox-monsters/ochre-jelly }
    - { document: whitebox-monsters/mummy }
    - { document: whitebox-monsters/ogre }
    - { document: whitebox-monsters/ogre-mage }
    - { name: A level 5 fighter, document: whitebox-classes/fighter }
    - { name: A level 5 cleric, document: whitebox-classes/cleric }
    - { name: A level 4 magic-user, document: whitebox-classes/magic-user }
    - { name: A level 5 thief, document: whitebox-classes/thief }
- id: monsters-of-level-6
  name: Monsters of level 6
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/hell-hound }
    - { document: whitebox-monsters/white-dragon }
    - { document: whitebox-monsters/black-dragon }
    - { document: whitebox-monsters/hydra }
    - { document: whitebox-monsters/basilisk }
    - { document: whitebox-monsters/blink-dog }
    - { document: whitebox-monsters/medusa }
    - { document: whitebox-monsters/spectre }
    - { document: whitebox-monsters/troll }
    - { name: A level 5 magic-user, document: whitebox-classes/magic-user }
    - { name: A level 6 thief, document: whitebox-classes/thief }
    - { document: whitebox-monsters/sidhe }
- id: monsters-of-level-7
  name: Monsters of level 7
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/minotaur }
    - { document: whitebox-monsters/hell-hound }
    - { document: whitebox-monsters/hydra }
    - { document: whitebox-monsters/white-dragon }
    - { document: whitebox-monsters/black-dragon }
    - { document: whitebox-monsters/green-dragon }
    - { document: whitebox-monsters/banshee }
    - { document: whitebox-monsters/vampire }
    - { document: whitebox-monsters/succubus }
    - { document: whitebox-monsters/salamander }
    - { document: whitebox-monsters/wyvern }
    - { document: whitebox-monsters/djinni }
- id: monsters-of-level-8
  name: Monsters of level 8
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/werebear }
    - { document: whitebox-monsters/hydra }
    - { document: whitebox-monsters/blue-dragon }
    - { document: whitebox-monsters/black-dragon }
    - { document: whitebox-monsters/green-dragon }
    - { document: whitebox-monsters/vampire }
    - { document: whitebox-monsters/air-elemental }
    - { document: whitebox-monsters/earth-elemental }
    - { document: whitebox-monsters/fire-elemental }
    - { document: whitebox-monsters/water-elemental }
    - { document: whitebox-monsters/gorgon }
    - { document: whitebox-monsters/invisible-stalker }
- id: monsters-of-level-9
  name: Monsters of level 9
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/hydra }
    - { document: whitebox-monsters/blue-dragon }
    - { document: whitebox-monsters/black-dragon }
    - { document: whitebox-monsters/green-dragon }
    - { document: whitebox-monsters/red-dragon }
    - { document: whitebox-monsters/chimera }
    - { document: whitebox-monsters/balor }
    - { document: whitebox-monsters/vampire }
    - { name: A level 9 fighter, document: whitebox-classes/fighter }
    - { name: A level 9 cleric, document: whitebox-classes/cleric }
    - { name: A level 8 magic-user, document: whitebox-classes/magic-user }
    - { name: A level 9 thief, document: whitebox-classes/thief }
- id: monsters-of-level-10
  name: Monsters of level 10
  folder: Wandering monsters
  icon: footprint
  results:
    - { document: whitebox-monsters/hydra }
    - { document: whitebox-monsters/lich }
    - { document: whitebox-monsters/red-dragon }
    - { document: whitebox-monsters/gold-dragon }
    - { document: whitebox-monsters/black-pudding }
    - { document: whitebox-monsters/air-elemental }
    - { document: whitebox-monsters/earth-elemental }
    - { document: whitebox-monsters/fire-elemental }
    - { document: whitebox-monsters/water-elemental }
    - { document: whitebox-monsters/death-knight }
    - { document: whitebox-monsters/giant-slug }
    - { document: whitebox-monsters/purple-worm }
- id: reactions
  name: Reactions
  folder: Encounters
  icon: conversation
  formula: "2d6"
  results:
    - { range: 2, name: Hostile, text: They attack. }
    - { range: [3, 5], name: Negative, text: "They threaten, and need little excuse." }
    - { range: [6, 8], name: Uncertain, text: They wait to see what the party does. }
    - { range: [9, 11], name: Positive, text: They will talk or trade. }
    - { range: 12, name: Enthusiastic, text: They offer help. }
- id: morale
  name: Morale
  folder: Encounters
  icon: run
  formula: "2d6"
  results:
    - { range: 2, name: Surrenders }
    - { range: [3, 5], name: Flees }
    - { range: [6, 8], name: Holds its ground }
    - { range: [9, 11], name: Fights for advantage }
    - { range: 12, name: Attacks }
