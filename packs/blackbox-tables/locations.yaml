- id: melee
  name: Melee hit location
  icon: person
  description: The source has lost its chart, so this one is ours. Import it and edit your copy to change it.
  results:
    - { weight: 4, text: Head }
    - { weight: 2, text: Chest }
    - { weight: 1, text: Belly }
    - { weight: 3, text: Back }
    - { weight: 3, text: Right arm }
    - { weight: 3, text: Left arm }
    - { weight: 2, text: Right leg }
    - { weight: 2, text: Left leg }

- id: ranged
  name: Ranged hit location
  icon: person
  description: The source has lost its chart, so this one is ours. Import it and edit your copy to change it.
  results:
    - { weight: 2, text: Head }
    - { weight: 4, text: Chest }
    - { weight: 3, text: Belly }
    - { weight: 1, text: Back }
    - { weight: 2, text: Right arm }
    - { weight: 2, text: Left arm }
    - { weight: 3, text: Right leg }
    - { weight: 3, text: Left leg }
