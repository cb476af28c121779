name: Monsters
