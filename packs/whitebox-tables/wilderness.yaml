- id: humans-open
  name: Humans of open land and forest
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { name: A band of adventurers }
    - { name: Clerics, document: whitebox-classes/cleric }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/bandit }
    - { name: Common folk }
    - { document: whitebox-monsters/bandit }
    - { document: whitebox-monsters/soldier }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/berserker }
    - { name: Magic-users, document: whitebox-classes/magic-user }
- id: humans-river
  name: Humans of rivers and coasts
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { name: A band of adventurers }
    - { document: whitebox-monsters/berserker }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { name: Pirates }
    - { name: Pirates }
    - { document: whitebox-monsters/bandit }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/berserker }
    - { name: Magic-users, document: whitebox-classes/magic-user }
    - { name: Clerics, document: whitebox-classes/cleric }
- id: humans-swamp
  name: Humans of swamp and jungle
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { name: A band of adventurers }
    - { name: Magic-users, document: whitebox-classes/magic-user }
    - { document: whitebox-monsters/berserker }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/bandit }
    - { document: whitebox-monsters/bandit }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/berserker }
    - { name: Magic-users, document: whitebox-classes/magic-user }
    - { name: Clerics, document: whitebox-classes/cleric }
- id: humans-hills
  name: Humans of hills and wastes
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { name: A band of adventurers }
    - { document: whitebox-monsters/berserker }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/bandit }
    - { document: whitebox-monsters/bandit }
    - { document: whitebox-monsters/bandit }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { document: whitebox-monsters/berserker }
    - { name: Clerics, document: whitebox-classes/cleric }
    - { name: Magic-users, document: whitebox-classes/magic-user }
- id: humans-settled
  name: Humans of settled land
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { name: A band of adventurers }
    - { document: whitebox-monsters/bandit }
    - { name: Clerics, document: whitebox-classes/cleric }
    - { name: Common folk }
    - { name: Common folk }
    - { name: Common folk }
    - { document: whitebox-monsters/soldier }
    - { document: whitebox-monsters/soldier }
    - { name: Fighters, document: whitebox-classes/fighter }
    - { name: Magic-users, document: whitebox-classes/magic-user }
- id: humanoids-open
  name: Humanoids of open land and forest
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/ogre }
    - { document: whitebox-monsters/gnoll }
    - { document: whitebox-monsters/hobgoblin }
    - { document: whitebox-monsters/elf }
    - { document: whitebox-monsters/gnome }
    - { document: whitebox-monsters/orc }
    - { document: whitebox-monsters/sidhe }
    - { document: whitebox-monsters/kobold }
    - { document: whitebox-monsters/bugbear }
    - { document: whitebox-monsters/troll }
- id: humanoids-river
  name: Humanoids of rivers and coasts
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/ogre }
    - { document: whitebox-monsters/gnoll }
    - { document: whitebox-monsters/orc }
    - { document: whitebox-monsters/lizardman }
    - { document: whitebox-monsters/hobgoblin }
    - { document: whitebox-monsters/troll }
- id: humanoids-swamp
  name: Humanoids of swamp and jungle
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/ogre }
    - { document: whitebox-monsters/bugbear }
    - { document: whitebox-monsters/orc }
    - { document: whitebox-monsters/lizardman }
    - { document: whitebox-monsters/lizardman }
    - { document: whitebox-monsters/kobold }
    - { document: whitebox-monsters/hobgoblin }
    - { document: whitebox-monsters/troll }
- id: humanoids-hills
  name: Humanoids of hills and wastes
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/ogre-mage }
    - { document: whitebox-monsters/gnoll }
    - { document: whitebox-monsters/hobgoblin }
    - { document: whitebox-monsters/dwarf }
    - { document: whitebox-monsters/kobold }
    - { document: whitebox-monsters/orc }
    - { document: whitebox-monsters/goblin }
    - { document: whitebox-monsters/troll }
    - { document: whitebox-monsters/ogre }
    - { document: whitebox-monsters/minotaur }
- id: humanoids-settled
  name: Humanoids of settled land
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/goblin }
    - { document: whitebox-monsters/dwarf }
    - { document: whitebox-monsters/elf }
    - { document: whitebox-monsters/kobold }
    - { document: whitebox-monsters/gnome }
- id: animals-open
  name: Animals of open land and forest
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/worg }
    - { name: A giant snake }
    - { document: whitebox-monsters/giant-spider }
    - { document: whitebox-monsters/giant-rat }
    - { document: whitebox-monsters/giant-fire-beetle }
    - { document: whitebox-monsters/medium-giant-centipede }
- id: animals-river
  name: Animals of rivers and coasts
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/giant-rat }
    - { document: whitebox-monsters/medium-giant-centipede }
    - { name: A giant snake }
    - { document: whitebox-monsters/giant-fire-beetle }
    - { document: whitebox-monsters/giant-spider }
    - { document: whitebox-monsters/stirge }
- id: animals-swamp
  name: Animals of swamp and jungle
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/giant-rat }
    - { name: A giant snake }
    - { document: whitebox-monsters/giant-spider }
    - { document: whitebox-monsters/medium-giant-centipede }
    - { document: whitebox-monsters/giant-fire-beetle }
    - { document: whitebox-monsters/stirge }
- id: animals-hills
  name: Animals of hills and wastes
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { name: A giant snake }
    - { document: whitebox-monsters/worg }
    - { document: whitebox-monsters/giant-rat }
    - { document: whitebox-monsters/giant-spider }
    - { document: whitebox-monsters/medium-giant-centipede }
    - { document: whitebox-monsters/stirge }
- id: monsters-open
  name: Monsters of open land and forest
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/unicorn }
    - { document: whitebox-monsters/dryad }
    - { document: whitebox-monsters/centaur }
    - { document: whitebox-monsters/basilisk }
    - { document: whitebox-monsters/wererat }
    - { document: whitebox-monsters/cockatrice }
    - { document: whitebox-monsters/blink-dog }
    - { document: whitebox-monsters/werewolf }
    - { document: whitebox-monsters/chimera }
    - { document: whitebox-monsters/manticore }
- id: monsters-barren
  name: Monsters of barren land
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/salamander }
    - { document: whitebox-monsters/purple-worm }
    - { document: whitebox-monsters/basilisk }
    - { document: whitebox-monsters/gorgon }
    - { document: whitebox-monsters/manticore }
    - { document: whitebox-monsters/medusa }
    - { document: whitebox-monsters/roc }
- id: monsters-hills
  name: Monsters of hills and mountains
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/basilisk }
    - { document: whitebox-monsters/chimera }
    - { document: whitebox-monsters/gorgon }
    - { document: whitebox-monsters/griffon }
    - { document: whitebox-monsters/harpy }
    - { document: whitebox-monsters/werewolf }
    - { document: whitebox-monsters/hippogriff }
    - { document: whitebox-monsters/manticore }
    - { document: whitebox-monsters/medusa }
    - { document: whitebox-monsters/pegasus }
    - { document: whitebox-monsters/roc }
    - { document: whitebox-monsters/wererat }
- id: monsters-swamp
  name: Monsters of swamp and jungle
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/medusa }
    - { document: whitebox-monsters/dryad }
    - { document: whitebox-monsters/basilisk }
    - { document: whitebox-monsters/cockatrice }
    - { document: whitebox-monsters/chimera }
    - { document: whitebox-monsters/harpy }
- id: monsters-river
  name: Monsters of rivers and coasts
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/sea-serpent }
    - { document: whitebox-monsters/basilisk }
    - { document: whitebox-monsters/chimera }
    - { document: whitebox-monsters/harpy }
    - { document: whitebox-monsters/medusa }
    - { document: whitebox-monsters/pegasus }
- id: dragons
  name: Dragons
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/gold-dragon }
    - { document: whitebox-monsters/blue-dragon }
    - { document: whitebox-monsters/black-dragon }
    - { document: whitebox-monsters/green-dragon }
    - { document: whitebox-monsters/red-dragon }
    - { document: whitebox-monsters/white-dragon }
    - { document: whitebox-monsters/wyvern }
    - { document: whitebox-monsters/hydra }
- id: undead
  name: Undead
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/banshee }
    - { document: whitebox-monsters/wraith }
    - { document: whitebox-monsters/shadow }
    - { document: whitebox-monsters/ghoul }
    - { document: whitebox-monsters/skeleton }
    - { document: whitebox-monsters/zombie }
    - { document: whitebox-monsters/wight }
    - { document: whitebox-monsters/mummy }
    - { document: whitebox-monsters/spectre }
    - { document: whitebox-monsters/vampire }
    - { document: whitebox-monsters/death-knight }
    - { document: whitebox-monsters/lich }
- id: giants
  name: Giants
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/efreeti }
    - { document: whitebox-monsters/djinni }
    - { document: whitebox-monsters/frost-giant }
    - { document: whitebox-monsters/stone-giant }
    - { document: whitebox-monsters/hill-giant }
    - { document: whitebox-monsters/storm-giant }
    - { document: whitebox-monsters/fire-giant }
    - { document: whitebox-monsters/cloud-giant }
    - { document: whitebox-monsters/firbolg }
    - { document: whitebox-monsters/treant }
- id: lycanthropes
  name: Lycanthropes
  folder: Wandering monsters/Wilderness creatures
  icon: footprint
  results:
    - { document: whitebox-monsters/werebear }
    - { document: whitebox-monsters/wererat }
    - { document: whitebox-monsters/werewolf }
- id: wilds-open
  name: Open land
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/dragons }
    - { document: whitebox-tables/monsters-open }
    - { document: whitebox-tables/animals-open }
    - { document: whitebox-tables/humanoids-open }
    - { document: whitebox-tables/humans-open }
    - { document: whitebox-tables/humans-open }
    - { document: whitebox-tables/humanoids-open }
    - { document: whitebox-tables/animals-open }
    - { document: whitebox-tables/monsters-open }
    - { document: whitebox-tables/lycanthropes }
- id: wilds-forest
  name: Forest
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/dragons }
    - { document: whitebox-tables/monsters-open }
    - { document: whitebox-tables/animals-open }
    - { document: whitebox-tables/animals-open }
    - { document: whitebox-tables/humanoids-open }
    - { document: whitebox-tables/humans-open }
    - { document: whitebox-tables/humanoids-open }
    - { document: whitebox-tables/animals-open }
    - { document: whitebox-tables/monsters-open }
    - { document: whitebox-tables/lycanthropes }
- id: wilds-river
  name: River and coast
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/dragons }
    - { document: whitebox-tables/monsters-river }
    - { document: whitebox-tables/animals-river }
    - { document: whitebox-tables/animals-river }
    - { document: whitebox-tables/humanoids-river }
    - { document: whitebox-tables/humans-river }
    - { document: whitebox-tables/animals-river }
    - { document: whitebox-tables/animals-river }
    - { document: whitebox-tables/monsters-river }
    - { document: whitebox-tables/lycanthropes }
- id: wilds-swamp
  name: Swamp and jungle
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/dragons }
    - { document: whitebox-tables/monsters-swamp }
    - { document: whitebox-tables/undead }
    - { document: whitebox-tables/animals-swamp }
    - { document: whitebox-tables/humanoids-swamp }
    - { document: whitebox-tables/humans-swamp }
    - { document: whitebox-tables/animals-swamp }
    - { document: whitebox-tables/undead }
    - { document: whitebox-tables/monsters-swamp }
    - { document: whitebox-tables/lycanthropes }
- id: wilds-hills
  name: Hills and mountains
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/dragons }
    - { document: whitebox-tables/monsters-hills }
    - { document: whitebox-tables/animals-hills }
    - { document: whitebox-tables/humanoids-hills }
    - { document: whitebox-tables/humanoids-hills }
    - { document: whitebox-tables/humans-hills }
    - { document: whitebox-tables/humanoids-hills }
    - { document: whitebox-tables/humanoids-hills }
    - { document: whitebox-tables/animals-hills }
    - { document: whitebox-tables/giants }
- id: wilds-barren
  name: Barren land
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/dragons }
    - { document: whitebox-tables/monsters-barren }
    - { document: whitebox-tables/undead }
    - { document: whitebox-tables/animals-hills }
    - { document: whitebox-tables/humanoids-hills }
    - { document: whitebox-tables/humans-hills }
    - { document: whitebox-tables/humanoids-hills }
    - { document: whitebox-tables/animals-hills }
    - { document: whitebox-tables/undead }
    - { document: whitebox-tables/monsters-barren }
- id: wilds-settled
  name: Settled land
  folder: Wandering monsters/Wilderness
  icon: forest
  results:
    - { document: whitebox-tables/undead }
    - { document: whitebox-tables/humanoids-settled }
    - { document: whitebox-tables/humans-settled }
    - { document: whitebox-tables/humans-settled }
    - { document: whitebox-tables/humans-settled }
    - { document: whitebox-tables/humanoids-settled }
