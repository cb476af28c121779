- id: dwarf
  name: Dwarf
  icon: dwarf-face
  description: "Sturdy and sure-footed: +4 dodge against giants, +1 to hit orcs and goblinoids, +2 on saves against poison or spells. See [the races](@kim-rules/characters/races)."
  system:
    kim:
      pts: 4
      autoSearch: true
      proficiencies: [dwarven]
      traits:
        [
          { stat: ac, value: 4, when: giant },
          { stat: hit, value: 1, when: "orc, goblinoid" },
          { stat: save, value: 2, when: "poison, spell" },
          { stat: skill, value: 1, when: "search, examine" },
          { stat: skill, value: 2, when: listen },
          { stat: stability, value: 4 },
        ]
- id: elf
  name: Elf
  icon: elf-ear
  description: "Keen-sensed, sleepless and hard to enchant, and raised to the bow and the sword. See [the races](@kim-rules/characters/races)."
  system:
    kim:
      pts: 4
      autoSearch: true
      proficiencies: [longbow, shortbow, longsword, short-sword]
      immunities: [sleep]
      traits: [{ stat: save, value: 2, when: enchantment }, { stat: skill, value: 2, when: "search, listen, spot" }]
- id: gnome
  name: Gnome
  icon: wizard-face
  description: "Small seers who see through illusions and weave strong ones. They have no racial cantrips. See [the races](@kim-rules/characters/races)."
  system:
    kim:
      size: S
      speed: 20
      pts: 6
      proficiencies: [gnome]
      traits:
        [
          { stat: ac, value: 4, when: giant },
          { stat: hit, value: 1, when: "kobold, goblinoid" },
          { stat: save, value: 2, when: illusion },
          { stat: skill, value: 2, when: listen },
          { stat: dc, value: 1, when: illusion },
        ]
- id: halfling
  name: Halfling
  icon: hobbit-door
  description: "Small, Fortunate (+1 on every save), hard to frighten, and a good shot with anything slung or thrown. See [the races](@kim-rules/characters/races)."
  system:
    kim:
      size: S
      speed: 20
      pts: 6
      traits:
        [
          { stat: hit, value: 1, when: "sling, thrown" },
          { stat: save, value: 1 },
          { stat: save, value: 2, when: fear },
          { stat: skill, value: 2, when: "listen, climb, jump, move-silently" },
        ]
- id: half-elf
  name: Half-elf
  icon: woman-elf-face
  description: "Some of an elf’s senses and some of a human’s knack for learning. See [the races](@kim-rules/characters/races)."
  system:
    kim:
      pts: 8
      extraSkills: 0.5
      immunities: [sleep]
      traits: [{ stat: save, value: 2, when: enchantment }, { stat: skill, value: 1, when: "search, listen, spot" }]
- id: half-orc
  name: Half-orc
  icon: orc-head
  description: "Born riders: +1 to hit from the saddle, and +4 dodge against mounted foes. See [the races](@kim-rules/characters/races)."
  system:
    kim:
      pts: 8
      extraSkills: 0.5
      proficiencies: [orc]
      traits:
        [
          { stat: ac, value: 4, when: mounted-foe },
          { stat: hit, value: 1, when: mounted },
          { stat: save, value: 2, when: disease },
          { stat: skill, value: 2, when: "ride, handle-animal, intimidate" },
        ]
- id: human
  name: Human
  icon: person
  description: "An extra feat, and an extra skill point at every level. See [the races](@kim-rules/characters/races)."
  system: { kim: { pts: 10, extraSkills: 1, extraFeats: 1 } }
