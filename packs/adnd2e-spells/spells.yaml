# Only the spells that the house rules speak of. A wizard's arrive as found, to be copied and learned.
- {
    id: burning-hands,
    name: Burning hands,
    icon: fire-ray,
    description: "It heals a fire elemental. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, effect: damage, dice: 1d3, dicePerLevel: "2", saveHalves: true, element: fire } },
  }
- {
    id: enlarge,
    name: Enlarge,
    icon: growth,
    description: "Only the greatest of several works. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, effect: enlarge } },
  }
- {
    id: reduce,
    name: Reduce,
    icon: contract,
    description: "It cancels an enlarge. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, effect: reduce } },
  }
- {
    id: fireball,
    name: Fireball,
    icon: fireball,
    description: "A die a level, and it may be cast weaker. See [Spells](@adnd2e-rules/magic/spells).",
    system:
      {
        adnd2e:
          {
            study: found,
            level: 3,
            castingTime: 3,
            effect: damage,
            dicePerLevel: 1d6,
            saveHalves: true,
            element: fire,
          },
      },
  }
- {
    id: slow,
    name: Slow,
    icon: snail,
    description: "It does not hinder its victims' casting. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, level: 3, castingTime: 3 } },
  }
- {
    id: stoneskin,
    name: Stoneskin,
    icon: stone-wall,
    description: "It gives 1d4 skins, and one for every two levels. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, level: 4, effect: stoneskin, dice: 1d4 } },
  }
- {
    id: teleport,
    name: Teleport,
    icon: teleport,
    description: "Into water, it fails one time in four. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, level: 5, castingTime: 2, effect: teleport } },
  }
- {
    id: meteor-swarm,
    name: Meteor swarm,
    icon: burning-meteor,
    description: "Casting it rolls for those in a meteor's path. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { study: found, level: 9, castingTime: 9, effect: meteor, dice: 10d4 } },
  }
- {
    id: cure-light-wounds,
    name: Cure light wounds,
    icon: healing,
    description: "It harms the undead. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { list: priest, castingTime: 5, effect: cure, dice: 1d8 } },
  }
- {
    id: cause-light-wounds,
    name: Cause light wounds,
    icon: bleeding-wound,
    description: "It heals the undead. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { list: priest, castingTime: 5, effect: cause, dice: 1d8 } },
  }
- {
    id: remove-fear,
    name: Remove fear,
    icon: lion,
    description: "It lifts natural fear too. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { list: priest, effect: calm } },
  }
- {
    id: dispel-evil,
    name: Dispel evil,
    icon: sun-priest,
    description: "It ends any spell on a creature that dispel magic could. See [Spells](@adnd2e-rules/magic/spells).",
    system: { adnd2e: { list: priest, level: 5, castingTime: 8 } },
  }
