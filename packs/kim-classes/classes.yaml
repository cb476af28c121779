- id: barbarian
  name: Barbarian
  icon: barbarian
  description: "BAB Best, BMB Worst, BSB Good; d12; 4 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: best
      bmb: worst
      bsb: good
      hitDie: 12
      skillPoints: 4
      proficiencies: [simple, martial]
      priorities: [str, con, dex]
      kit: [uuid:kim-equipment/greataxe, uuid:kim-equipment/javelin, uuid:kim-equipment/scale-mail]
- id: bard
  name: Bard
  icon: lyre
  description: "BAB Good, BMB Good, BSB Good; d6; 6 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: good
      bmb: good
      bsb: good
      hitDie: 6
      skillPoints: 6
      castsWith: cha
      proficiencies: [simple, longsword, rapier, sap, short-sword, shortbow]
      priorities: [cha, dex, int]
      kit:
        [
          uuid:kim-equipment/rapier,
          uuid:kim-equipment/shortbow,
          uuid:kim-equipment/studded-leather,
          uuid:kim-spells/daze,
        ]
- id: cleric
  name: Cleric
  icon: holy-symbol
  description: "BAB Good, BMB Best, BSB Good; d8; 2 skill points a level. The BSB is ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: good
      bmb: best
      bsb: good
      hitDie: 8
      skillPoints: 2
      castsWith: wis
      proficiencies: [simple]
      priorities: [wis, con, str]
      kit:
        [
          uuid:kim-equipment/heavy-mace,
          uuid:kim-equipment/light-crossbow,
          uuid:kim-equipment/scale-mail,
          uuid:kim-equipment/heavy-shield,
          uuid:kim-spells/cure-minor-wounds,
          uuid:kim-spells/bless,
          uuid:kim-spells/cure-light-wounds,
        ]
- id: druid
  name: Druid
  icon: oak-leaf
  description: "BAB Good, BMB Good, BSB Good; d8; 4 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: good
      bmb: good
      bsb: good
      hitDie: 8
      skillPoints: 4
      castsWith: wis
      proficiencies: [club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling, spear]
      priorities: [wis, con, dex]
      kit:
        [
          uuid:kim-equipment/scimitar,
          uuid:kim-equipment/sling,
          uuid:kim-equipment/hide-armour,
          uuid:kim-equipment/heavy-shield,
          uuid:kim-spells/cure-minor-wounds,
          uuid:kim-spells/cure-light-wounds,
        ]
- id: fighter
  name: Fighter
  icon: broadsword
  description: "BAB Best, BMB Worst, BSB Poor; d10; 2 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: best
      bmb: worst
      bsb: poor
      hitDie: 10
      skillPoints: 2
      proficiencies: [simple, martial]
      priorities: [str, con, dex]
      kit:
        [
          uuid:kim-equipment/longsword,
          uuid:kim-equipment/shortbow,
          uuid:kim-equipment/scale-mail,
          uuid:kim-equipment/heavy-shield,
        ]
- id: monk
  name: Monk
  icon: high-kick
  description: "BAB Good, BMB Poor, BSB Best; d8; 4 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: good
      bmb: poor
      bsb: best
      hitDie: 8
      skillPoints: 4
      proficiencies:
        [club, light-crossbow, heavy-crossbow, dagger, handaxe, javelin, kama, nunchaku, quarterstaff, sling]
      priorities: [wis, dex, str]
      kit: [uuid:kim-equipment/quarterstaff, uuid:kim-equipment/sling]
- id: paladin
  name: Paladin
  icon: templar-shield
  description: "BAB Best, BMB Poor, BSB Good; d10; 2 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: best
      bmb: poor
      bsb: good
      hitDie: 10
      skillPoints: 2
      castsWith: wis
      proficiencies: [simple, martial]
      priorities: [cha, str, wis]
      kit:
        [
          uuid:kim-equipment/longsword,
          uuid:kim-equipment/javelin,
          uuid:kim-equipment/scale-mail,
          uuid:kim-equipment/heavy-shield,
        ]
- id: ranger
  name: Ranger
  icon: bowman
  description: "BAB Best, BMB Poor, BSB Good; d8; 6 skill points a level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: best
      bmb: poor
      bsb: good
      hitDie: 8
      skillPoints: 6
      castsWith: wis
      proficiencies: [simple, martial]
      priorities: [dex, str, wis]
      kit: [uuid:kim-equipment/longsword, uuid:kim-equipment/longbow, uuid:kim-equipment/studded-leather]
- id: rogue
  name: Rogue
  icon: hooded-assassin
  description: "BAB Good, BMB Poor, BSB Good; d6; 8 skill points a level. A flare die at every odd level. The BMB and BSB are ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: good
      bmb: poor
      bsb: good
      hitDie: 6
      skillPoints: 8
      flares: true
      proficiencies: [simple, hand-crossbow, rapier, sap, shortbow, short-sword]
      priorities: [dex, int, cha]
      kit:
        [
          uuid:kim-equipment/short-sword,
          uuid:kim-equipment/dagger,
          uuid:kim-equipment/shortbow,
          uuid:kim-equipment/leather-armour,
        ]
- id: sorcerer
  name: Sorcerer
  icon: fire-spell-cast
  description: "BAB Poor, BMB Best, BSB Poor; d4; 2 skill points a level. The BSB is ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: poor
      bmb: best
      bsb: poor
      hitDie: 4
      skillPoints: 2
      castsWith: cha
      proficiencies: [simple]
      priorities: [cha, dex, con]
      kit:
        [
          uuid:kim-equipment/shortspear,
          uuid:kim-equipment/light-crossbow,
          uuid:kim-spells/ray-of-frost,
          uuid:kim-spells/burning-hands,
          uuid:kim-spells/magic-missile,
        ]
- id: wizard
  name: Wizard
  icon: pointy-hat
  description: "BAB Poor, BMB Best, BSB Poor; d4; 2 skill points a level. The BSB is ours, since the author’s class matrix is lost. Add other class features as feats. See [the progressions](@kim-rules/characters/progressions)."
  system:
    kim:
      bab: poor
      bmb: best
      bsb: poor
      hitDie: 4
      skillPoints: 2
      castsWith: int
      proficiencies: [club, dagger, light-crossbow, heavy-crossbow, quarterstaff]
      priorities: [int, dex, con]
      kit:
        [
          uuid:kim-equipment/quarterstaff,
          uuid:kim-equipment/light-crossbow,
          uuid:kim-spells/ray-of-frost,
          uuid:kim-spells/magic-missile,
          uuid:kim-spells/sleep,
        ]
