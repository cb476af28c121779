- id: sulfur
  name: Sulfur
  icon: flame
  description: |
    The striker, first into every fight. Sulfur begins each encounter focused and gets one use of Focus for nothing, but is slow to find it again. See [Qualities](@house-rules/qualities/sulfur).
  system:
    qualities:
      regainOn: 6
      startsFocused: true
      firstUseFree: true
      standing:
        - { name: Sulfur, stat: damage, bonus: 1, grows: true, whenMounted: 2 }
      powers:
        - name: Vicious Strike
          effect: extraDamage
          amount: 1d6
          grows: true
          text: Declared before the attack, and lost if it misses.
        - name: Mounted and Two-handed Expertise
          effect: hitTwice
          needs: heavyOrMounted
          text: For your next attack from the saddle, or with a two-handed weapon that is no polearm.

- id: salt
  name: Salt
  icon: crystal-growth
  description: |
    The defender, who holds the line. Salt has more hit points, and finds Focus in the first wound of each encounter. See [Qualities](@house-rules/qualities/salt).
  system:
    qualities:
      regainOn: 5
      focusWhenHurt: true
      hpPerDie: 1
      standing:
        - { name: Thick Skin, stat: ac, bonus: 1, withShield: 2, sort: hard }
        - { name: Thick Skin, stat: save, bonus: 1, withShield: 2 }
      powers:
        - name: Impenetrable Defenses
          effect: defense
          amount: 1d6
          shieldAdds: 1
          text: Lasts until your next turn begins. Declare it before a foe rolls.
        - name: Defenses with Taunt
          effect: taunt
          amount: 1d6
          shieldAdds: 1
          text: Impenetrable Defenses, and each foe you target in melee must save or aim this round's attacks at you.
        - name: Pike Expertise
          effect: hitTwice
          needs: polearm
          text: For your next attack with a polearm.

- id: quicksilver
  name: Quicksilver
  icon: wingfoot
  description: |
    The skirmisher, never where the blow lands. Quicksilver finds Focus half the time, and is hard to dodge while holding it. See [Qualities](@house-rules/qualities/quicksilver).
  system:
    qualities:
      regainOn: 4
      standing:
        - { name: Accurate, stat: hit, bonus: 2 }
        - { name: Nimble, stat: ac, bonus: 2, against: opportunity, sort: active }
      powers:
        - name: Precise Strike
          effect: hitTwice
          text: If you have not moved this round, you may move before, during or after the attack. It is no charge.
        - name: Bladed Expertise
          effect: hitTwice
          needs: blade
          text: Needs a dagger, or a sword held in one hand. Precise Strike does the same and also lets you move.
