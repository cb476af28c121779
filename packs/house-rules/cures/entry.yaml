name: Cures harm the undead
