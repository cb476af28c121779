- id: party-sheet
  name: Party sheet
  folder: For the GM
  icon: three-friends
  command: 'game.housebox.whitebox.open("party.sheet");'
- id: next-dungeon-turn
  name: Next dungeon turn
  folder: For the GM
  icon: sands-of-time
  command: "game.housebox.whitebox.dungeonTurn();"
- id: wandering-monster
  name: Wandering monster
  folder: For the GM
  icon: footprint
  command: "game.housebox.whitebox.wanderingMonster();"
- id: reaction
  name: Reaction
  folder: For the GM
  icon: conversation
  command: "game.housebox.whitebox.rollReaction();"
- id: morale
  name: Morale
  folder: For the GM
  icon: run
  command: "game.housebox.whitebox.rollMorale();"
- id: loyalty
  name: Loyalty
  folder: For the GM
  icon: shaking-hands
  command: "game.housebox.whitebox.rollLoyalty();"
- id: surprise
  name: Surprise
  folder: For the GM
  icon: surprised
  command: "game.housebox.whitebox.rollSurprise();"
- id: ask-for-a-roll
  name: Ask for a roll
  folder: For the GM
  icon: rolling-dices
  command: "game.housebox.whitebox.askForRoll();"
- id: save-for-all-selected
  name: Save for all selected
  folder: For the GM
  icon: dice-twenty-faces-twenty
  command: "game.housebox.whitebox.saveAll();"
- id: roll-treasure
  name: Roll treasure
  folder: For the GM
  icon: open-treasure-chest
  command: "game.housebox.whitebox.rollTreasure();"
- id: share-out-xp-and-gold
  name: Share out XP and gold
  folder: For the GM
  icon: two-coins
  command: "game.housebox.whitebox.shareOut();"
- id: rest-the-party
  name: Rest the party
  folder: For the GM
  icon: campfire
  command: 'game.housebox.whitebox.restParty("night");'
- id: fall-ten-feet
  name: Fall ten feet
  folder: For the GM
  icon: falling
  command: 'game.housebox.whitebox.damage("1d6");'
- id: saving-throw
  name: Saving throw
  folder: For everyone
  icon: shield-reflect
  command: 'game.housebox.run("whitebox.save");'
- id: one-in-six
  name: One in six
  folder: For everyone
  icon: dice-six-faces-one
  command: "game.housebox.whitebox.rollInSix(1);"
- id: two-in-six
  name: Two in six
  folder: For everyone
  icon: dice-six-faces-two
  command: "game.housebox.whitebox.rollInSix(2);"
- id: listen
  name: Listen
  folder: For everyone
  icon: human-ear
  command: 'game.housebox.run("whitebox.trySkill", null, { skill: "listen" });'
- id: force-a-door
  name: Force a door
  folder: For everyone
  icon: wooden-door
  command: 'game.housebox.run("whitebox.trySkill", null, { skill: "openDoors" });'
- id: search-for-secret-doors
  name: Search for secret doors
  folder: For everyone
  icon: secret-door
  command: 'game.housebox.run("whitebox.trySkill", null, { skill: "secretDoors" });'
- id: light-a-torch
  name: Light a torch
  folder: For everyone
  icon: torch
  command: 'game.housebox.run("lights.kindle", null, { flame: "torch" });'
- id: bind-wounds
  name: Bind wounds
  folder: For everyone
  icon: bandage-roll
  command: 'game.housebox.run("whitebox.bindWounds");'
