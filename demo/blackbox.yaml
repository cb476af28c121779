title: "Black Box: boarders on the airship"
users:
  - { name: Gamemaster, role: gamemaster }
  - { name: Player 1, character: sable }
  - { name: Player 2, character: torvald }
actors:
  - { id: sable, from: blackbox-heroes/duellist }
  - { id: torvald, from: blackbox-heroes/bruiser }
  - { id: captain, from: blackbox-foes/pirate-captain, prototypeToken: { actorLink: true } }
  - { id: pirate, from: blackbox-foes/pirate, prototypeToken: { actorLink: true } }
  - { id: thug, from: blackbox-foes/thug, prototypeToken: { actorLink: true } }
messages:
  - content: |
      **Pirates swing aboard.** This fight needs no map.

      Players: on your sheet, click a foe and then a weapon. Gamemaster: begin the fight in the combat tracker.
combat: {}
settings:
  housebox.ruleset: blackbox
