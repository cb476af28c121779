- id: water
  name: Water
  icon: water-drop
  description: |
    For the player who likes to find out how the world works. See [Elements](@house-rules/elements/powers) and [Water's side quests](@side-quests/water).
  system:
    elements:
      theme: You explore the game world.
      circle: Clergy and sages
      table: uuid:side-quests/water
      powers:
        - {
            name: Status,
            cost: point,
            takes: turn,
            effect: status,
            text: "Find a priest, monk, nun or sage who may help.",
          }
        - name: Know Creature
          cost: focus
          takes: round
          effect: know
          text: A target within 120 feet saves, or you learn its figures, kind, mood and powers.
        - name: Treasure Map
          cost: point
          takes: turn
          effect: map
          text: Come by a map, guide or clue that leads to a rare treasure or the key to a quest.

- id: earth
  name: Earth
  icon: stone-block
  description: |
    For the player who likes to leave a mark on the world. The author left its Focus power open: write one in the list below. See [Elements](@house-rules/elements/powers) and [Earth's side quests](@side-quests/earth).
  system:
    elements:
      theme: You act on the game world.
      circle: Merchants
      table: uuid:side-quests/earth
      powers:
        - {
            name: Status,
            cost: point,
            takes: turn,
            effect: status,
            text: "Find a trader, moneylender or caravan master who may help.",
          }
        - { name: Earth's Focus, cost: focus }
        - name: Cache
          cost: point
          takes: turn
          effect: cache
          text: Set up a strongbox, hideout or small stronghold that keeps goods or a few people safe.

- id: air
  name: Air
  icon: whirlwind
  description: |
    For the player who comes for the company. The author left its Focus power open: write one in the list below. See [Elements](@house-rules/elements/powers) and [Air's side quests](@side-quests/air).
  system:
    elements:
      theme: You play along with the others at the table.
      circle: Nobles
      table: uuid:side-quests/air
      powers:
        - {
            name: Status,
            cost: point,
            takes: turn,
            effect: status,
            text: "Find a knight, landholder or aristocrat who may help.",
          }
        - { name: Air's Focus, cost: focus }
        - {
            name: Language,
            cost: point,
            effect: language,
            text: "Learn a language for good, though you will always have an accent.",
          }

- id: fire
  name: Fire
  icon: fire
  description: |
    For the player who likes to lead and to compete. See [Elements](@house-rules/elements/powers) and [Fire's side quests](@side-quests/fire).
  system:
    elements:
      theme: You act on the others at the table.
      circle: Commoners
      table: uuid:side-quests/fire
      powers:
        - {
            name: Status,
            cost: point,
            takes: turn,
            effect: status,
            text: "Find a farmer, shepherd, smith or laborer who may help.",
          }
        - name: Command
          cost: focus
          takes: round
          effect: command
          text: The ally you target moves closer to you, or attacks, at once.
        - {
            name: Share Quest,
            cost: point,
            effect: share,
            text: Reveal your side quest so that the others can earn its reward too.,
          }
