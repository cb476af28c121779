- id: earth
  name: Earth side quests
  icon: stone-block
  formula: 1d6
  description: |
    Drawn in secret for each [Earth](@elements/earth) character when a quest starts. Import this table to edit it. After the Mini Quests of Vedron's Potion Shop; the patrons' tasks are ours. See [Side quests](@house-rules/elements/side-quests).
  results:
    - "Be the first to reach a landmark, or hold it against all comers."
    - "Defeat a monster that has a name."
    - "Open a route between two places: find it, clear it, map it or escort travellers along it."
    - "Bring home a fortune that would befit someone a tier above you."
    - "Do a task for your patron: build or secure something that will last."
    - "Do a task for a power that your patron honours: recover what was taken from it."

- id: water
  name: Water side quests
  icon: water-drop
  formula: 1d6
  description: |
    Drawn in secret for each [Water](@elements/water) character when a quest starts. Import this table to edit it. After the Mini Quests of Vedron's Potion Shop; the patrons' tasks are ours. See [Side quests](@house-rules/elements/side-quests).
  results:
    - "Explore a place unlike any that you have seen."
    - "Solve a puzzle, a riddle or a plot."
    - "Study a monster at least two tiers above you."
    - "Get inside a place that is barred or hidden."
    - "Do a task for your patron: bring back a piece of lost lore."
    - "Do a task for a power that your patron honours: learn the truth behind a rumour."

- id: air
  name: Air side quests
  icon: whirlwind
  formula: 1d6
  description: |
    Drawn in secret for each [Air](@elements/air) character when a quest starts. Import this table to edit it. After the Mini Quests of Vedron's Potion Shop; the patrons' tasks are ours. See [Side quests](@house-rules/elements/side-quests).
  results:
    - "Help a friend to fulfil their side quest."
    - "Discover something about a friend that they did not know themselves."
    - "Stand by a friend as they face their worst fear, win or lose."
    - "Uncover a secret that a friend is keeping."
    - "Do a task for your patron: make peace between two who quarrel."
    - "Do a task for a power that your patron honours: win it a new friend."

- id: fire
  name: Fire side quests
  icon: fire
  formula: 1d6
  description: |
    Drawn in secret for each [Fire](@elements/fire) character when a quest starts. Import this table to edit it. After the Mini Quests of Vedron's Potion Shop; the patrons' tasks are ours. See [Side quests](@house-rules/elements/side-quests).
  results:
    - "Have the party try the main quest by your plan, win or lose."
    - "Expose someone who is lying about their side quest."
    - "Beat a friend in a contest, a duel or a wager."
    - "Draw a second side quest, and finish it with your friends' help."
    - "Do a task for your patron: lead others in its cause."
    - "Do a task for a power that your patron honours: humble one of its rivals."
