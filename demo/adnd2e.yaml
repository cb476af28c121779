title: "Second edition: the toll bridge"
users:
  - { name: Gamemaster, role: gamemaster }
  - { name: Player 1, character: gerolt }
  - { name: Player 2, character: sylvane }
actors:
  - { id: gerolt, from: adnd2e-heroes/fighter }
  - { id: sylvane, from: adnd2e-heroes/archer }
  - { id: odile, from: adnd2e-heroes/mage, owner: Player 1 }
  - { id: hedda, from: adnd2e-heroes/cleric, owner: Player 2 }
  - { id: kobold, from: adnd2e-foes/kobold }
  - { id: ogre, from: adnd2e-foes/ogre }
  - { id: troll, from: adnd2e-foes/troll }
messages:
  - content: |
      **A troll, an ogre and a kobold want a toll for the bridge.**

      Players: target a foe, open your character, and click a weapon or a spell. Gamemaster: begin the fight in the
      combat tracker.
scene:
  name: The toll bridge
  tokens: [gerolt, sylvane, odile, hedda, kobold, ogre, troll]
combat: {}
settings:
  housebox.ruleset: adnd2e
