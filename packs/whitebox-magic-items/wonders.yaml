- id: arrow-of-direction
  name: Arrow of direction
  folder: Wonders/Lesser
  type: gear
  icon: direction-sign
  description: Tossed up, it lands pointing to whatever was named. It answers seven times a week.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: bag-of-holding
  name: Bag of holding
  folder: Wonders/Lesser
  type: gear
  icon: swap-bag
  description: Inside, it is 10 feet by 5 by 3 and takes 1,000 pounds. With anything in it, it weighs 50.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: boots-of-elvenkind
  name: Boots of elvenkind
  folder: Wonders/Lesser
  type: gear
  icon: boots
  description: They make no sound on any floor.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: boots-of-speed
  name: Boots of speed
  folder: Wonders/Lesser
  type: gear
  icon: wingfoot
  description: They double the wearer's pace, who must afterwards rest as long as they ran.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: boots-of-leaping
  name: Boots of leaping
  folder: Wonders/Lesser
  type: gear
  icon: jump-across
  description: A bound covers 30 feet, or 10 upward. Out of doors they double the pace.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: bracers-13
  name: "Bracers of defence, AC 6 [13]"
  folder: Wonders/Lesser
  type: gear
  icon: bracers
  description: "They guard as armour of class 6 [13] would, and add nothing to a better suit."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "max(0, 3 - @armor)", type: bracers, stacks: false, when: [{ fact: magical }] }
- id: chime-of-opening
  name: Chime of opening
  folder: Wonders/Lesser
  type: gear
  icon: ringing-bell
  description: "No door stays shut at its note, whether barred or wizard-locked."
  system:
    treasure: { magical: true, spells: [knock] }
- id: cloak-of-elvenkind
  name: Cloak of elvenkind
  folder: Wonders/Lesser
  type: gear
  icon: cloak
  description: Its wearer is very hard to see.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: cloak-of-protection-1
  name: Cloak of protection +1
  folder: Wonders/Lesser
  type: gear
  icon: cape
  description: "Adds 1 to armour class and to saves, for anyone but a fighter."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "1", type: force, when: [{ fact: magical }] }
        - { stat: save, amount: "1", when: [{ fact: magical }] }
- id: decanter-of-endless-water
  name: Decanter of endless water
  folder: Wonders/Lesser
  type: gear
  icon: jug
  description: Uncorked, it pours a gallon a minute for ever.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: dust-of-appearance
  name: Dust of appearance
  folder: Wonders/Lesser
  type: gear
  icon: powder
  description: A pinch shows up everything unseen or out of phase within 10 feet.
  system:
    treasure: { magical: true, cost: charge, charges: 25 }
    rules:
      powers:
        - name: Appearance
          judged: true
          when: [{ fact: magical }]
          area: burst
          size: 10
          outcomes: [{ type: end, what: invisible }]
- id: dust-of-disappearance
  name: Dust of disappearance
  folder: Wonders/Lesser
  type: gear
  icon: powder-bag
  description: All within 10 feet vanish for 5d6 turns, even from magical sight.
  system:
    treasure: { magical: true, cost: charge, charges: 25 }
    rules:
      powers:
        - name: Disappearance
          when: [{ fact: magical }]
          targets: friend
          range: 10
          outcomes: [{ type: effect, what: invisible, duration: 5d6, span: turns }]
- id: dust-of-sneezing-and-choking
  name: Dust of sneezing and choking
  folder: Wonders/Lesser
  type: gear
  icon: dust-cloud
  description: Everyone within 10 feet of where it is scattered saves or dies.
  system:
    treasure: { magical: true, cost: itself }
    rules:
      powers:
        - name: Choking
          when: [{ fact: magical }]
          area: burst
          size: 10
          roll: save
          against: death
          outcomes: [{ on: failure, type: death }]
- id: gauntlets-of-swimming-and-climbing
  name: Gauntlets of swimming and climbing
  folder: Wonders/Lesser
  type: gear
  icon: gloves
  description: Anyone but a magic-user swims at 18, and climbs each 10 feet of sheer wall 19 times in 20.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: horseshoes-of-speed
  name: Horseshoes of speed
  folder: Wonders/Lesser
  type: gear
  icon: horseshoe
  description: A horse shod with them goes twice as fast.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: luckstone
  name: Luckstone
  folder: Wonders/Lesser
  type: gear
  icon: clover
  description: Adds 1 to attack rolls and to saves.
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: hit, amount: "1", when: [{ fact: magical }] }
        - { stat: save, amount: "1", when: [{ fact: magical }] }
- id: manual-of-exercise
  name: Manual of exercise
  folder: Wonders/Lesser
  type: gear
  icon: book-cover
  description: Whoever studies it gains a point of Strength, up to 18.
  system:
    treasure: { magical: true, cost: itself }
    rules: { powers: [{ when: [{ fact: magical }], targets: self, outcomes: [{ type: abilityGain, what: str }] }] }
- id: pipes-of-the-sewers
  name: Pipes of the sewers
  folder: Wonders/Lesser
  type: gear
  icon: pan-flute
  description: 10d6 [giant rats](@whitebox-monsters/giant-rat) come in [[/r 1d4]] turns, and disobey one time in twenty. Each round without the tune adds 10% to the risk of losing them.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Rats
          judged: true
          when: [{ fact: magical }]
          targets: self
          amount: 10d6
          outcomes: [{ type: say, text: "{amount} giant rats come." }]
- id: rope-of-climbing
  name: Rope of climbing
  folder: Wonders/Lesser
  type: gear
  icon: rope-coil
  description: Fifty feet that snake upward, and knot or loose themselves when told.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: rope-of-entanglement
  name: Rope of entanglement
  folder: Wonders/Lesser
  type: gear
  icon: lasso
  description: Binds 2d4+1 foes of human size. Only a natural 20 hits it, and 20 damage ruins it.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Entangled
          when: [{ fact: magical }]
          affects: [{ of: other, fact: size, test: isNot, value: "L, H, G" }]
          most: 2d4+1
          outcomes: [{ type: effect, what: held, span: never }]
- id: spade-of-excavation
  name: Spade of excavation
  folder: Wonders/Lesser
  type: gear
  icon: spade
  description: At a fighter's word it digs a cubic yard a turn unaided.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: amulet-against-scrying
  name: Amulet against scrying
  folder: Wonders/Medium
  type: gear
  icon: gem-pendant
  description: No magic can watch its wearer or read their mind.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: boots-of-flying
  name: Boots of flying
  folder: Wonders/Medium
  type: gear
  icon: winged-leg
  description: Their wearer walks on air.
  system:
    treasure: { magical: true, spells: [fly] }
- id: bracers-15
  name: "Bracers of defence, AC 4 [15]"
  folder: Wonders/Medium
  type: gear
  icon: bracers
  description: "They guard as armour of class 4 [15] would, and add nothing to a better suit."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "max(0, 5 - @armor)", type: bracers, stacks: false, when: [{ fact: magical }] }
- id: bracers-17
  name: "Bracers of defence, AC 2 [17]"
  folder: Wonders/Medium
  type: gear
  icon: bracers
  description: "They guard as armour of class 2 [17] would, and add nothing to a better suit."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "max(0, 7 - @armor)", type: bracers, stacks: false, when: [{ fact: magical }] }
- id: carpet-of-flying
  name: Carpet of flying
  folder: Wonders/Medium
  type: gear
  icon: red-carpet
  description: Flies at 30 with one rider, or 18 with two or three.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: cloak-of-displacement
  name: Cloak of displacement
  folder: Wonders/Medium
  type: gear
  icon: cloak
  description: "The wearer is never quite where they seem: +2 to armour class, and to saves against what is aimed at them."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "2", type: force, when: [{ fact: magical }] }
        - { stat: save, amount: "2", when: [{ fact: magical }] }
- id: cloak-of-protection-2
  name: Cloak of protection +2
  folder: Wonders/Medium
  type: gear
  icon: cape
  description: "Adds 2 to armour class and to saves, for anyone but a fighter."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "2", type: force, when: [{ fact: magical }] }
        - { stat: save, amount: "2", when: [{ fact: magical }] }
- id: cloak-of-protection-3
  name: Cloak of protection +3
  folder: Wonders/Medium
  type: gear
  icon: cape
  description: "Adds 3 to armour class and to saves, for anyone but a fighter."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: ac, amount: "3", type: force, when: [{ fact: magical }] }
        - { stat: save, amount: "3", when: [{ fact: magical }] }
- id: deck-of-many-things
  name: Deck of many things
  folder: Wonders/Medium
  type: gear
  icon: card-random
  description: Draw as often as you dare on [its table](@whitebox-tables/deck-of-many-things). When you stop, the deck is gone.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: figurine-of-the-onyx-dog
  name: Figurine of the onyx dog
  folder: Wonders/Medium
  type: gear
  icon: sitting-dog
  description: Twelve times it becomes a tireless tracker that fights as a wolf and spots the hidden or invisible three times in four.
  system:
    treasure: { magical: true, cost: charge, charges: 12 }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: gauntlets-of-ogre-power
  name: Gauntlets of ogre power
  folder: Wonders/Medium
  type: gear
  icon: gauntlet
  description: "Anyone but a magic-user deals +4 damage in melee, in place of any bonus for Strength."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - stat: damage
          amount: "4 - @mod.str * @feature.strength"
          type: strength
          stacks: false
          when: [{ fact: magical }, { test: isNot, fact: tags, value: missile }]
- id: helm-of-reading
  name: Helm of reading
  folder: Wonders/Medium
  type: gear
  icon: visored-helm
  description: "Every script is plain to its wearer, magical ones too."
  system:
    treasure: { magical: true, spells: [read-magic, read-languages] }
- id: portable-hole
  name: Portable hole
  folder: Wonders/Medium
  type: gear
  icon: hole
  description: Spread out, this 5-foot cloth is a pit 10 feet deep. It can be pulled shut from within, but holds little air.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: bronze-horn-of-valhalla
  name: Bronze horn of Valhalla
  folder: Wonders/Medium
  type: gear
  icon: hunting-horn
  description: 2d4 [berserkers](@whitebox-monsters/berserker) of 3 Hit Dice answer it, if a fighter or cleric blows it.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Berserkers
          judged: true
          when: [{ fact: magical }]
          targets: self
          amount: 2d4
          outcomes: [{ type: say, text: "{amount} berserkers answer." }]
- id: silver-horn-of-valhalla
  name: Silver horn of Valhalla
  folder: Wonders/Medium
  type: gear
  icon: hunting-horn
  description: 2d4 [berserkers](@whitebox-monsters/berserker) of 2 Hit Dice answer it, if anyone blows it.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Berserkers
          judged: true
          when: [{ fact: magical }]
          targets: self
          amount: 2d4
          outcomes: [{ type: say, text: "{amount} berserkers answer." }]
- id: jug-of-alchemy
  name: Jug of alchemy
  folder: Wonders/Medium
  type: gear
  icon: amphora
  description: Pours gallons of any plain liquid seven times a day, keeping to the day's first choice.
  system:
    treasure: { magical: true, cost: day, charges: 7 }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: manual-of-quickness
  name: Manual of quickness
  folder: Wonders/Medium
  type: gear
  icon: book-cover
  description: Whoever studies it gains a point of Dexterity, up to 18.
  system:
    treasure: { magical: true, cost: itself }
    rules: { powers: [{ when: [{ fact: magical }], targets: self, outcomes: [{ type: abilityGain, what: dex }] }] }
- id: medallion-of-thoughts
  name: Medallion of thoughts
  folder: Wonders/Medium
  type: gear
  icon: medal
  description: Overhears minds within 30 feet. One in four reaches 90.
  system:
    treasure: { magical: true, spells: [detect-thoughts] }
- id: mirror-of-scrying
  name: Mirror of scrying
  folder: Wonders/Medium
  type: gear
  icon: mirror-mirror
  description: "Shows nearby places and minds for as long as one likes, and once a week gives a riddling answer about them."
  system:
    treasure: { magical: true, spells: [crystal-ball, detect-thoughts] }
- id: robe-of-blending
  name: Robe of blending
  folder: Wonders/Medium
  type: gear
  icon: robe
  description: The wearer passes for part of the scenery. A watcher has a 10% chance for each Hit Die past 9 of seeing the truth.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: robe-of-eyes
  name: Robe of eyes
  folder: Wonders/Medium
  type: gear
  icon: eyeball
  description: A magic-user in it sees through all illusion and invisibility to 240 feet, is never surprised, and can follow a day-old trail.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: robe-of-wizardry
  name: Robe of wizardry
  folder: Wonders/Medium
  type: gear
  icon: robe
  description: "A magic-user in it can cast three spells at will, failing on a [[/r 1d20]] of 1."
  system:
    treasure: { magical: true, spells: [charm-person, polymorph, hold-person] }
- id: amulet-of-demon-control
  name: Amulet of demon control
  folder: Wonders/Greater
  type: gear
  icon: pentacle
  description: Wards a cleric or magic-user from Chaos, and enslaves a demon that fails its save for 1d6 weeks.
  system:
    treasure: { magical: true, spells: [protection-from-chaos] }
    rules:
      powers:
        - name: Enslaved
          when: [{ fact: magical }]
          affects: [{ of: other, fact: kinds, value: demon }]
          most: "1"
          tags: [charm]
          roll: save
          against: spell
          outcomes: [{ on: failure, type: effect, what: charmed, duration: 1d6 * 7, span: days }]
- id: beaker-of-potions
  name: Beaker of potions
  folder: Wonders/Greater
  type: gear
  icon: fizzing-flask
  description: It knows [[/r 1d4+1]] potions, and fills with one of them that many times a week.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: vessel-of-elemental-command
  name: Vessel of elemental command
  folder: Wonders/Greater
  type: gear
  icon: fire-bowl
  description: A censer for air, bowl for water, brazier for fire or stone for earth. After a turn of ritual it brings a magic-user an elemental of 12 Hit Dice.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: scrying-ball
  name: Crystal ball
  folder: Wonders/Greater
  type: gear
  icon: crystal-ball
  description: Shows a magic-user distant places. A fourth look in one day brings madness.
  system:
    treasure: { magical: true, cost: day, charges: 3 }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: efreeti-bottle
  name: Efreeti bottle
  folder: Wonders/Greater
  type: gear
  icon: magic-lamp
  description: The [efreeti](@whitebox-monsters/efreeti) inside owes a year and a day of service.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: figurine-of-the-golden-lion
  name: Figurine of the golden lion
  folder: Wonders/Greater
  type: gear
  icon: lion
  description: Once a week it becomes a lion that fights for its owner. Killed, it is a figurine again.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: gauntlets-of-dexterity
  name: Gauntlets of dexterity
  folder: Wonders/Greater
  type: gear
  icon: gloves
  description: They add 2 to Dexterity, up to 18.
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - { stat: score.dex, amount: "2", when: [{ fact: magical }] }
        - { stat: score.dex, mode: atMost, amount: "18", when: [{ fact: magical }] }
- id: gem-of-seeing
  name: Gem of seeing
  folder: Wonders/Greater
  type: gear
  icon: cut-diamond
  description: No illusion survives being looked at through it.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: girdle-of-giant-strength
  name: Girdle of giant strength
  folder: Wonders/Greater
  type: gear
  icon: belt
  description: "The wearer deals +8 damage in melee, in place of any bonus for Strength."
  system:
    treasure: { magical: true }
    rules:
      bonuses:
        - stat: damage
          amount: "8 - @mod.str * @feature.strength"
          type: strength
          stacks: false
          when: [{ fact: magical }, { test: isNot, fact: tags, value: missile }]
- id: helm-of-fiery-brilliance
  name: Helm of fiery brilliance
  folder: Wonders/Greater
  type: gear
  icon: crested-helmet
  description: "Adds 10 to saves against fire, and raises walls of it. A fighter's blade burns for 1d6 more, a magic-user's fireballs gain 1 a die, and a cleric kindles things at 30 feet and gets two light spells for one. Creatures of fire love the wearer, and those of air do not."
  system:
    treasure: { magical: true, spells: [wall-of-fire-or-ice] }
    rules:
      bonuses:
        - stat: save
          amount: "10"
          when: [{ fact: magical }, { fact: tags, value: fire }, { or: true, of: other, fact: kinds, value: fire }]
- id: helm-of-teleportation
  name: Helm of teleportation
  folder: Wonders/Greater
  type: gear
  icon: barbute
  description: A magic-user who wears it never goes astray when teleporting alone.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: horn-of-blasting
  name: Horn of blasting
  folder: Wonders/Greater
  type: gear
  icon: bugle-call
  description: Its blast reaches 100 feet, batters walls like a catapult, and leaves creatures 2d6 the worse and deaf for a turn.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Blast
          when: [{ fact: magical }]
          range: 100
          amount: 2d6
          outcomes: [{ type: damage }, { type: effect, text: Deafened, duration: "1", span: turns }]
- id: iron-horn-of-valhalla
  name: Iron horn of Valhalla
  folder: Wonders/Greater
  type: gear
  icon: hunting-horn
  description: 2d4 [berserkers](@whitebox-monsters/berserker) of 4 Hit Dice answer it, if a fighter blows it.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Berserkers
          judged: true
          when: [{ fact: magical }]
          targets: self
          amount: 2d4
          outcomes: [{ type: say, text: "{amount} berserkers answer." }]
- id: lenses-of-charming
  name: Lenses of charming
  folder: Wonders/Greater
  type: gear
  icon: spectacles
  description: A person who meets the wearer's eye saves at −2 or is charmed.
  system:
    treasure: { magical: true }
    rules:
      powers:
        - name: Charmed
          when: [{ fact: magical }]
          affects: [{ of: other, fact: kinds, test: isNot, value: "undead, construct, animal, ooze, plant" }]
          most: "1"
          tags: [charm, gaze]
          roll: save
          against: spell
          modifier: "-2"
          outcomes: [{ on: failure, type: effect, what: charmed, span: never }]
- id: magical-libram
  name: Magical libram
  folder: Wonders/Greater
  type: gear
  icon: book-aura
  description: Written for one class, chosen by chance. A reader of that class gains a level.
  system:
    treasure: { magical: true, cost: itself }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: manual-of-golems
  name: Manual of golems
  folder: Wonders/Greater
  type: gear
  icon: golem-head
  description: Teaches a magic-user to build one sort of golem, at great cost. It may punish any other reader.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: manual-of-intelligence
  name: Manual of intelligence
  folder: Wonders/Greater
  type: gear
  icon: book-cover
  description: Whoever studies it gains a point of Intelligence, up to 18.
  system:
    treasure: { magical: true, cost: itself }
    rules: { powers: [{ when: [{ fact: magical }], targets: self, outcomes: [{ type: abilityGain, what: int }] }] }
- id: manual-of-wisdom
  name: Manual of wisdom
  folder: Wonders/Greater
  type: gear
  icon: book-cover
  description: Whoever studies it gains a point of Wisdom, up to 18.
  system:
    treasure: { magical: true, cost: itself }
    rules: { powers: [{ when: [{ fact: magical }], targets: self, outcomes: [{ type: abilityGain, what: wis }] }] }
- id: necklace-of-fireballs
  name: Necklace of fireballs
  folder: Wonders/Greater
  type: gear
  icon: pearl-necklace
  description: "Each bead, thrown, is a 6d6 fireball. It has [[/r 3d4]] of them: write the number as its charges."
  system:
    treasure: { magical: true, cost: charge, charges: 7, spells: [fireball] }
- id: scarab-of-insanity
  name: Scarab of insanity
  folder: Wonders/Greater
  type: gear
  icon: gold-scarab
  description: Shown, it maddens all within 30 feet for 12 turns, with no save. Those of 10 Hit Dice or more shake it off one time in four.
  system:
    treasure: { magical: true, cost: charge, charges: 12 }
    rules:
      powers:
        - name: Insanity
          judged: true
          when: [{ fact: magical }]
          area: burst
          size: 30
          roll: dice
          dice: 1d4
          outcomes:
            - { on: range, to: 3, type: effect, duration: "12", span: turns }
            - on: range
              from: 4
              type: effect
              duration: "12"
              span: turns
              when: [{ of: other, fact: hitDice, test: below, value: "10" }]
- id: bag-of-devouring
  name: Bag of devouring
  folder: Wonders/Cursed
  type: gear
  icon: swap-bag
  description: It seems a bag of holding, but what goes in is gone within [[/r 1d4+1]] hours.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: censer-of-hostile-elementals
  name: Censer of hostile elementals
  folder: Wonders/Cursed
  type: gear
  icon: fire-bowl
  description: The elementals come, and they are furious.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: cloak-of-poison
  name: Cloak of poison
  folder: Wonders/Cursed
  type: gear
  icon: cloak
  description: Whoever puts it on dies, with no save.
  system:
    treasure: { magical: true }
    rules:
      powers: [{ name: Poison, when: [{ fact: magical }], targets: self, tags: [poison], outcomes: [{ type: death }] }]
- id: crystal-ball-of-suggestion
  name: Crystal ball of suggestion
  folder: Wonders/Cursed
  type: gear
  icon: crystal-ball
  description: It shows nothing, and leaves somebody else's idea in the gazer's head.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: dancing-boots
  name: Dancing boots
  folder: Wonders/Cursed
  type: gear
  icon: boots
  description: Fine boots, until their wearer must fight or run. Then they dance.
  system:
    inventory: { cursed: true }
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: flask-of-stoppered-curses
  name: Flask of stoppered curses
  folder: Wonders/Cursed
  type: gear
  icon: spiral-bottle
  description: Breaking the seal lets the curse out.
  system:
    treasure: { magical: true, cost: itself }
    rules:
      powers:
        - name: A curse
          judged: true
          when: [{ fact: magical }]
          targets: self
          tags: [curse]
          outcomes: [{ type: effect, what: cursed, span: never }]
- id: horn-of-collapse
  name: Horn of collapse
  folder: Wonders/Cursed
  type: gear
  icon: hunting-horn
  description: It brings the ceiling down on its blower's head.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: medallion-of-projecting-thoughts
  name: Medallion of projecting thoughts
  folder: Wonders/Cursed
  type: gear
  icon: medal
  description: Everyone nearby hears what its wearer thinks.
  system:
    inventory: { cursed: true }
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: mirror-of-opposition
  name: Mirror of opposition
  folder: Wonders/Cursed
  type: gear
  icon: mirror-mirror
  description: Each who looks in it must fight a wicked twin, as well armed as they are.
  system:
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
- id: robe-of-feeblemindedness
  name: Robe of feeblemindedness
  folder: Wonders/Cursed
  type: gear
  icon: robe
  description: Its wearer has barely the wit to stand.
  system:
    inventory: { cursed: true }
    treasure: { magical: true }
    rules: { powers: [{ judged: true, targets: nobody }] }
