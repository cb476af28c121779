name: Force, Hard and Active armour class
