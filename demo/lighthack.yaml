title: "The light hack: the toll at the mill"
users:
  - { name: Gamemaster, role: gamemaster }
  - { name: Player 1, character: hild }
  - { name: Player 2, character: wren }
actors:
  - { id: hild, from: lighthack-heroes/hild }
  - { id: wren, from: lighthack-heroes/wren }
  - { id: toll-keeper, from: lighthack-foes/toll-keeper }
  - { id: cutpurse, from: lighthack-foes/cutpurse }
  - { id: mill-rat, from: lighthack-foes/mill-rat }
messages:
  - content: |
      **The toll keeper wants everything you have.** This fight needs no map.

      Gamemaster: begin it in the combat tracker, and step through the phases. Players: when the party acts, pick a foe
      on your sheet and click a weapon.
combat: {}
settings:
  housebox.ruleset: lighthack
