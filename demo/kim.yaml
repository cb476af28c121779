title: The toll bridge
users:
  - { name: Gamemaster, role: gamemaster }
  - { name: Player 1, character: brunna }
  - { name: Player 2, character: pip }
actors:
  - { id: brunna, from: kim-heroes/fighter }
  - { id: pip, from: kim-heroes/rogue }
  - { id: odo, from: kim-heroes/cleric, owner: Player 1 }
  - { id: sael, from: kim-heroes/wizard, owner: Player 2 }
  - { id: captain, from: kim-foes/orc-captain }
  - { id: orc, from: kim-foes/orc }
  - { id: ogre, from: kim-foes/ogre }
messages:
  - content: >
      Orcs hold the toll bridge, and something large is under it. Open the **Initiative Line** from the combat tracker,
      and the GM clicks **Begin the fight**. On your turn, drag your token onto an enemy's card and attack.
scene:
  name: The toll bridge
  tokens:
    - brunna
    - pip
    - odo
    - sael
    - captain
    - { actor: orc, id: raider, name: Orc raider }
    - { actor: orc, id: scout, name: Orc scout }
    - ogre
combat:
  combatants:
    - { token: pip, initiative: 21 }
    - { token: captain, initiative: 17 }
    - { token: brunna, initiative: 14 }
    - { token: raider, initiative: 12 }
    - { token: sael, initiative: 10 }
    - { token: scout, initiative: 8 }
    - { token: odo, initiative: 6 }
    - { token: ogre, initiative: 3 }
settings:
  housebox.ruleset: kim
