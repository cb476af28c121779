- id: weak
  name: Weak
  folder: Disadvantages
  icon: broken-bone
  description: "Your Damage drops a rank and must always be rolled. You are Handicapped at feats of Strength, and cannot swing a Round House."
  system: { blackbox: { kind: disadvantage, effect: weak } }

- id: fragile
  name: Fragile
  folder: Disadvantages
  icon: cracked-glass
  description: "Your Toughness, if you have any, rolls a rank lower. You are less likely to survive going down."
  system: { blackbox: { kind: disadvantage, effect: fragile } }

- id: clumsy
  name: Clumsy
  folder: Disadvantages
  icon: banana-peel
  description: "An example of ours. Untrained, you are Handicapped at Agility, Stealth, Sleight of Hand and Climbing."
  system: { blackbox: { kind: disadvantage, hinders: [agility, stealth, sleight-of-hand, climbing] } }

- id: short-sighted
  name: Short-sighted
  folder: Disadvantages
  icon: sight-disabled
  description: "An example of ours. Untrained, you are Handicapped at Bow, Firearm and Tracking."
  system: { blackbox: { kind: disadvantage, hinders: [bow, firearm, tracking] } }

- id: uncouth
  name: Uncouth
  folder: Disadvantages
  icon: shouting
  description: "An example of ours. Untrained, you are Handicapped at Etiquette, Bureaucracy and Disguise."
  system: { blackbox: { kind: disadvantage, hinders: [etiquette, bureaucracy, disguise] } }
