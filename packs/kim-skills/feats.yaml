- id: alertness
  name: Alertness
  folder: Feats
  icon: eyeball
  description: "+2 on Listen and Spot."
  system: { kim: { traits: [{ stat: skill, value: 2, when: "listen, spot" }] } }
- id: combat-reflexes
  name: Combat Reflexes
  folder: Feats
  icon: sword-clash
  description: "One more attack of opportunity a round for each point of Dexterity bonus."
- id: dodge
  name: Dodge
  folder: Feats
  icon: dodging
  description: "+1 dodge bonus to AC. Here it counts against everyone, which is our simplification."
  system: { kim: { traits: [{ stat: ac, value: 1 }] } }
- id: fortunate
  name: Fortunate
  folder: Feats
  icon: clover
  description: "+1 on every save. A halfling already has this from its race."
  system: { kim: { traits: [{ stat: save, value: 1 }] } }
- id: great-fortitude
  name: Great Fortitude
  folder: Feats
  icon: muscle-up
  description: "+2 on Fortitude saves."
  system: { kim: { traits: [{ stat: save, value: 2, when: fortitude }] } }
- id: improved-initiative
  name: Improved Initiative
  folder: Feats
  icon: sprint
  description: "+4 on initiative."
  system: { kim: { traits: [{ stat: initiative, value: 4 }] } }
- id: iron-will
  name: Iron Will
  folder: Feats
  icon: brain
  description: "+2 on Will saves."
  system: { kim: { traits: [{ stat: save, value: 2, when: will }] } }
- id: lightning-reflexes
  name: Lightning Reflexes
  folder: Feats
  icon: lightning-frequency
  description: "+2 on Reflex saves."
  system: { kim: { traits: [{ stat: save, value: 2, when: reflex }] } }
- id: precise-shot
  name: Precise Shot
  folder: Feats
  icon: bullseye
  description: "No −4 for shooting at a creature in melee."
- id: spell-focus
  name: Spell Focus
  folder: Feats
  icon: magic-swirl
  description: "+1 to the DC of one school. Write the school in the bonus’s When."
  system: { kim: { traits: [{ stat: dc, value: 1, when: evocation }] } }
- id: weapon-finesse
  name: Weapon Finesse
  folder: Feats
  icon: fencer
  description: "Dexterity in place of Strength to hit with a light or finesse weapon."
- id: weapon-focus
  name: Weapon Focus
  folder: Feats
  icon: crossed-swords
  description: "+1 to hit with one weapon. Write its identifier in the bonus’s When."
  system: { kim: { traits: [{ stat: hit, value: 1, when: longsword }] } }
- id: weapon-specialization
  name: Weapon Specialization
  folder: Feats
  icon: sword-wound
  description: "+2 damage with one weapon. Write its identifier in the bonus’s When."
  system: { kim: { traits: [{ stat: damage, value: 2, when: longsword }] } }
- id: whirlwind-attack
  name: Whirlwind Attack
  folder: Feats
  icon: whirlwind
  description: "Spread your attacks over different targets, with one more for the card you are on. See [Whirlwind](@kim-rules/line/tricks)."
