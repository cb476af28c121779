# The treasure roll reads a name that begins "2d6 ×" as how many, and one such as "1d100+25 gp" as a gem's worth.
- id: potions
  name: Potions
  folder: Treasure/Magic
  icon: round-bottom-flask
  results:
    - { weight: 3, document: whitebox-magic-items/potion-of-animal-control }
    - { weight: 3, document: whitebox-magic-items/potion-of-clairaudience }
    - { weight: 3, document: whitebox-magic-items/potion-of-clairvoyance }
    - { weight: 3, document: whitebox-magic-items/potion-of-diminution }
    - { weight: 3, document: whitebox-magic-items/potion-of-dragon-control }
    - { weight: 3, document: whitebox-magic-items/potion-of-ethereality }
    - { weight: 3, document: whitebox-magic-items/potion-of-fire-resistance }
    - { weight: 3, document: whitebox-magic-items/potion-of-flying }
    - { weight: 3, document: whitebox-magic-items/potion-of-gaseous-form }
    - { weight: 3, document: whitebox-magic-items/potion-of-giant-strength }
    - { weight: 3, document: whitebox-magic-items/potion-of-growth }
    - { weight: 3, document: whitebox-magic-items/potion-of-heroism }
    - { weight: 3, document: whitebox-magic-items/potion-of-invisibility }
    - { weight: 3, document: whitebox-magic-items/potion-of-invulnerability }
    - { weight: 3, document: whitebox-magic-items/potion-of-levitation }
    - { weight: 3, document: whitebox-magic-items/potion-of-plant-control }
    - { weight: 7, document: whitebox-magic-items/potion-of-poison }
    - { weight: 3, document: whitebox-magic-items/potion-of-slipperiness }
    - { weight: 3, document: whitebox-magic-items/potion-of-treasure-finding }
    - { weight: 3, document: whitebox-magic-items/potion-of-undead-control }
    - { weight: 11, document: whitebox-magic-items/potion-of-extra-healing }
    - { weight: 25, document: whitebox-magic-items/potion-of-healing }
- id: protection-scrolls
  name: Protection scrolls
  folder: Treasure/Magic
  icon: scroll-quill
  results:
    - { document: whitebox-magic-items/scroll-of-protection-from-demons }
    - { document: whitebox-magic-items/scroll-of-protection-from-drowning }
    - { document: whitebox-magic-items/scroll-of-protection-from-elementals }
    - { document: whitebox-magic-items/scroll-of-protection-from-lycanthropes }
    - { document: whitebox-magic-items/scroll-of-protection-from-magic }
    - { document: whitebox-magic-items/scroll-of-protection-from-metal }
    - { document: whitebox-magic-items/scroll-of-protection-from-poison }
    - { document: whitebox-magic-items/scroll-of-protection-from-undead }
- id: minor-scrolls
  name: Minor scrolls
  folder: Treasure/Magic
  icon: tied-scroll
  results:
    - { name: Spell scroll (level 1), document: whitebox-magic-items/scroll-1 }
    - { name: Spell scroll (level 1d3), document: whitebox-magic-items/scroll-1d3 }
    - { name: "2 × Spell scroll (level 1d2)", document: whitebox-magic-items/scroll-1d2 }
    - { name: "3 × Spell scroll (level 1)", document: whitebox-magic-items/scroll-1 }
    - { document: whitebox-magic-items/cursed-scroll }
    - { document: whitebox-tables/protection-scrolls }
- id: medium-scrolls
  name: Medium scrolls
  folder: Treasure/Magic
  icon: tied-scroll
  results:
    - { document: whitebox-tables/protection-scrolls }
    - { name: "2 × Spell scroll (level 1d4)", document: whitebox-magic-items/scroll-1d4 }
    - { name: "2 × Spell scroll (level 1d6)", document: whitebox-magic-items/scroll-1d6 }
    - { name: Spell scroll (level 1d4+2), document: whitebox-magic-items/scroll-1d4-2 }
    - { name: "5 × Spell scroll (level 1d3)", document: whitebox-magic-items/scroll-1d3 }
    - { document: whitebox-magic-items/cursed-scroll }
    - { weight: 2, name: "2 × Protection scrolls", document: whitebox-tables/protection-scrolls }
- id: major-scrolls
  name: Major scrolls
  folder: Treasure/Magic
  icon: tied-scroll
  results:
    - { weight: 2, name: "2 × Protection scrolls", document: whitebox-tables/protection-scrolls }
    - { name: "5 × Spell scroll (level 1d6)", document: whitebox-magic-items/scroll-1d6 }
    - { name: "6 × Spell scroll (level 1d6)", document: whitebox-magic-items/scroll-1d6 }
    - { name: "7 × Spell scroll (level 1d6)", document: whitebox-magic-items/scroll-1d6 }
    - { name: "8 × Spell scroll (level 1d6)", document: whitebox-magic-items/scroll-1d6 }
    - { document: whitebox-magic-items/cursed-scroll }
    - { name: "3 × Protection scrolls", document: whitebox-tables/protection-scrolls }
- id: melee-weapons-1
  name: Melee weapons +1
  folder: Treasure/Magic
  icon: broadsword
  results:
    - { document: whitebox-magic-items/battle-axe-1 }
    - { document: whitebox-magic-items/hand-axe-1 }
    - { document: whitebox-magic-items/dagger-1 }
    - { weight: 2, document: whitebox-magic-items/mace-1 }
    - { weight: 2, document: whitebox-magic-items/spear-1 }
    - { document: whitebox-magic-items/staff-1 }
    - { document: whitebox-magic-items/long-sword-1 }
    - { document: whitebox-magic-items/short-sword-1 }
    - { document: whitebox-magic-items/two-handed-sword-1 }
    - { document: whitebox-magic-items/warhammer-1 }
- id: missiles-1
  name: Missiles +1
  folder: Treasure/Magic
  icon: arrow-cluster
  results:
    - { weight: 8, name: "2d6 × Arrows +1", document: whitebox-magic-items/arrows-1 }
    - { weight: 2, name: "1d10 × Sling stones +1", document: whitebox-magic-items/stones-1 }
    - { document: whitebox-magic-items/spear-1 }
    - { weight: 4, document: whitebox-magic-items/dagger-1 }
    - { weight: 5, name: "2d6 × Crossbow bolts +1", document: whitebox-magic-items/bolts-1 }
- id: armour-1
  name: Armour +1
  folder: Treasure/Magic
  icon: breastplate
  results:
    - { document: whitebox-magic-items/leather-1 }
    - { document: whitebox-magic-items/chain-mail-1 }
    - { document: whitebox-magic-items/plate-mail-1 }
- id: melee-weapons-2
  name: Melee weapons +2
  folder: Treasure/Magic
  icon: broadsword
  results:
    - { document: whitebox-magic-items/battle-axe-2 }
    - { document: whitebox-magic-items/hand-axe-2 }
    - { document: whitebox-magic-items/dagger-2 }
    - { weight: 2, document: whitebox-magic-items/mace-2 }
    - { weight: 2, document: whitebox-magic-items/spear-2 }
    - { document: whitebox-magic-items/staff-2 }
    - { document: whitebox-magic-items/long-sword-2 }
    - { document: whitebox-magic-items/short-sword-2 }
    - { document: whitebox-magic-items/two-handed-sword-2 }
    - { document: whitebox-magic-items/warhammer-2 }
- id: missiles-2
  name: Missiles +2
  folder: Treasure/Magic
  icon: arrow-cluster
  results:
    - { weight: 8, name: "2d6 × Arrows +2", document: whitebox-magic-items/arrows-2 }
    - { weight: 2, name: "1d10 × Sling stones +2", document: whitebox-magic-items/stones-2 }
    - { document: whitebox-magic-items/spear-2 }
    - { weight: 4, document: whitebox-magic-items/dagger-2 }
    - { weight: 5, name: "2d6 × Crossbow bolts +2", document: whitebox-magic-items/bolts-2 }
- id: armour-2
  name: Armour +2
  folder: Treasure/Magic
  icon: breastplate
  results:
    - { document: whitebox-magic-items/leather-2 }
    - { document: whitebox-magic-items/chain-mail-2 }
    - { document: whitebox-magic-items/plate-mail-2 }
- id: melee-weapons-3
  name: Melee weapons +3
  folder: Treasure/Magic
  icon: broadsword
  results:
    - { document: whitebox-magic-items/battle-axe-3 }
    - { document: whitebox-magic-items/hand-axe-3 }
    - { document: whitebox-magic-items/dagger-3 }
    - { weight: 2, document: whitebox-magic-items/mace-3 }
    - { weight: 2, document: whitebox-magic-items/spear-3 }
    - { document: whitebox-magic-items/staff-3 }
    - { document: whitebox-magic-items/long-sword-3 }
    - { document: whitebox-magic-items/short-sword-3 }
    - { document: whitebox-magic-items/two-handed-sword-3 }
    - { document: whitebox-magic-items/warhammer-3 }
- id: missiles-3
  name: Missiles +3
  folder: Treasure/Magic
  icon: arrow-cluster
  results:
    - { weight: 8, name: "2d6 × Arrows +3", document: whitebox-magic-items/arrows-3 }
    - { weight: 2, name: "1d10 × Sling stones +3", document: whitebox-magic-items/stones-3 }
    - { document: whitebox-magic-items/spear-3 }
    - { weight: 4, document: whitebox-magic-items/dagger-3 }
    - { weight: 5, name: "2d6 × Crossbow bolts +3", document: whitebox-magic-items/bolts-3 }
- id: armour-3
  name: Armour +3
  folder: Treasure/Magic
  icon: breastplate
  results:
    - { document: whitebox-magic-items/leather-3 }
    - { document: whitebox-magic-items/chain-mail-3 }
    - { document: whitebox-magic-items/plate-mail-3 }
- id: cursed-weapons
  name: Cursed weapons
  folder: Treasure/Magic
  icon: cursed-star
  results:
    - { weight: 3, document: whitebox-magic-items/cursed-sword-1 }
    - { document: whitebox-magic-items/cursed-sword-2 }
    - { document: whitebox-magic-items/cursed-sword-3 }
    - { document: whitebox-magic-items/sword-of-missile-attraction }
- id: cursed-armour
  name: Cursed armour
  folder: Treasure/Magic
  icon: cursed-star
  results:
    - { weight: 3, document: whitebox-magic-items/cursed-chain-mail-1 }
    - { document: whitebox-magic-items/cursed-chain-mail-2 }
    - { document: whitebox-magic-items/cursed-chain-mail-3 }
    - { document: whitebox-magic-items/shield-of-missile-attraction }
- id: weapons-with-a-minor-ability
  name: Weapons with a minor ability
  folder: Treasure/Magic
  icon: shining-sword
  results:
    - { weight: 4, document: whitebox-magic-items/keen-sword-1 }
    - { document: whitebox-magic-items/glowing-sword-1 }
    - { document: whitebox-magic-items/shining-sword-1 }
- id: unusual-weapons
  name: Unusual weapons
  folder: Treasure/Magic
  icon: rune-sword
  results:
    - { document: whitebox-magic-items/mace-of-disruption-1 }
    - { document: whitebox-magic-items/returning-hand-axe-1 }
    - { document: whitebox-magic-items/sword-of-quickness-1 }
    - { document: whitebox-magic-items/sword-1-2-against-lycanthropes }
    - { document: whitebox-magic-items/sword-1-4-against-dragons }
    - { document: whitebox-magic-items/sword-2-3-against-giants }
    - { document: whitebox-magic-items/flaming-sword }
    - { document: whitebox-magic-items/freezing-sword }
    - { document: whitebox-magic-items/dancing-sword }
    - { document: whitebox-magic-items/intelligent-sword }
- id: unusual-armour
  name: Unusual armour
  folder: Treasure/Magic
  icon: breastplate
  results:
    - { document: whitebox-magic-items/armour-of-arrow-deflection }
    - { document: whitebox-magic-items/demonic-armour }
    - { document: whitebox-magic-items/ethereal-armour-3 }
    - { document: whitebox-magic-items/fiery-armour-1 }
- id: minor-arms-and-armour
  name: Minor arms and armour
  folder: Treasure/Magic
  icon: crossed-swords
  results:
    - { document: whitebox-tables/cursed-armour }
    - { document: whitebox-tables/missiles-1 }
    - { document: whitebox-magic-items/shield-1 }
    - { weight: 3, document: whitebox-tables/melee-weapons-1 }
- id: medium-arms-and-armour
  name: Medium arms and armour
  folder: Treasure/Magic
  icon: crossed-swords
  results:
    - { weight: 2, document: whitebox-tables/armour-1 }
    - { document: whitebox-tables/cursed-weapons }
    - { document: whitebox-tables/missiles-2 }
    - { document: whitebox-magic-items/shield-2 }
    - { document: whitebox-tables/melee-weapons-2 }
    - { document: whitebox-tables/armour-2 }
    - { document: whitebox-tables/weapons-with-a-minor-ability }
- id: major-arms-and-armour
  name: Major arms and armour
  folder: Treasure/Magic
  icon: crossed-swords
  results:
    - { document: whitebox-tables/armour-2 }
    - { document: whitebox-tables/weapons-with-a-minor-ability }
    - { document: whitebox-tables/missiles-3 }
    - { document: whitebox-tables/melee-weapons-3 }
    - { document: whitebox-magic-items/shield-3 }
    - { document: whitebox-tables/armour-3 }
    - { document: whitebox-tables/unusual-weapons }
    - { document: whitebox-tables/unusual-armour }
- id: lesser-wands
  name: Lesser wands
  folder: Treasure/Magic
  icon: fairy-wand
  results:
    - { document: whitebox-magic-items/wand-1-10 }
    - { document: whitebox-magic-items/wand-2-5 }
    - { document: whitebox-magic-items/wand-3-2 }
- id: greater-wands
  name: Greater wands
  folder: Treasure/Magic
  icon: crystal-wand
  results:
    - { document: whitebox-magic-items/wand-3-10 }
    - { document: whitebox-magic-items/wand-4-10 }
    - { document: whitebox-magic-items/wand-of-detecting-enemies }
    - { document: whitebox-magic-items/wand-of-detecting-metal }
    - { document: whitebox-magic-items/wand-of-detecting-magic }
    - { document: whitebox-magic-items/wand-of-detecting-traps }
    - { document: whitebox-magic-items/wand-of-polymorph }
    - { document: whitebox-magic-items/wand-of-fear }
    - { document: whitebox-magic-items/wand-of-cold }
    - { document: whitebox-magic-items/wand-of-paralysis }
- id: lesser-rings
  name: Lesser rings
  folder: Treasure/Magic
  icon: ring
  results:
    - { document: whitebox-magic-items/ring-of-fire-resistance }
    - { document: whitebox-magic-items/ring-of-invisibility }
    - { document: whitebox-magic-items/ring-of-mammal-control }
    - { document: whitebox-magic-items/ring-of-poison-resistance }
    - { document: whitebox-magic-items/ring-of-protection-1 }
    - { document: whitebox-magic-items/ring-of-protection-2 }
- id: greater-rings
  name: Greater rings
  folder: Treasure/Magic
  icon: diamond-ring
  results:
    - { document: whitebox-magic-items/ring-of-human-control }
    - { document: whitebox-magic-items/ring-of-three-wishes }
    - { document: whitebox-magic-items/ring-of-regeneration }
    - { document: whitebox-magic-items/ring-of-djinni-summoning }
    - { document: whitebox-magic-items/ring-of-shooting-stars }
    - { document: whitebox-magic-items/ring-of-x-ray-vision }
    - { document: whitebox-magic-items/ring-of-telekinesis }
    - { document: whitebox-magic-items/ring-of-spell-turning }
    - { document: whitebox-magic-items/ring-of-spell-storing-magic-user }
    - { document: whitebox-magic-items/ring-of-spell-storing-cleric }
- id: staves
  name: Staves
  folder: Treasure/Magic
  icon: wizard-staff
  results:
    - { document: whitebox-magic-items/staff-of-healing }
    - { document: whitebox-magic-items/staff-of-command }
    - { document: whitebox-magic-items/staff-of-the-snake }
    - { document: whitebox-magic-items/staff-of-striking }
    - { document: whitebox-magic-items/staff-of-withering }
    - { document: whitebox-magic-items/staff-of-power }
    - { document: whitebox-magic-items/staff-of-wizardry }
    - { document: whitebox-magic-items/staff-of-beguiling }
    - { document: whitebox-magic-items/staff-of-absorption }
    - { document: whitebox-magic-items/staff-of-lordly-might }
- id: cursed-items
  name: Cursed items
  folder: Treasure/Magic
  icon: cursed-star
  results:
    - { document: whitebox-magic-items/bag-of-devouring }
    - { document: whitebox-magic-items/censer-of-hostile-elementals }
    - { document: whitebox-magic-items/cloak-of-poison }
    - { document: whitebox-magic-items/crystal-ball-of-suggestion }
    - { document: whitebox-magic-items/dancing-boots }
    - { document: whitebox-magic-items/flask-of-stoppered-curses }
    - { document: whitebox-magic-items/horn-of-collapse }
    - { document: whitebox-magic-items/medallion-of-projecting-thoughts }
    - { document: whitebox-magic-items/mirror-of-opposition }
    - { document: whitebox-magic-items/robe-of-feeblemindedness }
- id: lesser-wonders
  name: Lesser wonders
  folder: Treasure/Magic
  icon: swap-bag
  results:
    - { weight: 2, document: whitebox-magic-items/arrow-of-direction }
    - { weight: 2, document: whitebox-magic-items/bag-of-holding }
    - { weight: 2, document: whitebox-magic-items/boots-of-elvenkind }
    - { document: whitebox-magic-items/boots-of-speed }
    - { document: whitebox-magic-items/boots-of-leaping }
    - { weight: 2, document: whitebox-magic-items/bracers-13 }
    - { weight: 2, document: whitebox-magic-items/chime-of-opening }
    - { weight: 2, document: whitebox-magic-items/cloak-of-elvenkind }
    - { weight: 2, document: whitebox-magic-items/cloak-of-protection-1 }
    - { weight: 2, document: whitebox-tables/cursed-items }
    - { weight: 2, document: whitebox-magic-items/decanter-of-endless-water }
    - { document: whitebox-magic-items/dust-of-appearance }
    - { document: whitebox-magic-items/dust-of-disappearance }
    - { weight: 2, document: whitebox-magic-items/dust-of-sneezing-and-choking }
    - { weight: 2, document: whitebox-magic-items/gauntlets-of-swimming-and-climbing }
    - { weight: 2, document: whitebox-magic-items/horseshoes-of-speed }
    - { weight: 2, document: whitebox-magic-items/luckstone }
    - { weight: 2, document: whitebox-magic-items/manual-of-exercise }
    - { weight: 2, document: whitebox-magic-items/pipes-of-the-sewers }
    - { weight: 2, document: whitebox-magic-items/rope-of-climbing }
    - { weight: 2, document: whitebox-magic-items/rope-of-entanglement }
    - { weight: 2, document: whitebox-magic-items/spade-of-excavation }
- id: medium-wonders
  name: Medium wonders
  folder: Treasure/Magic
  icon: red-carpet
  results:
    - { weight: 2, document: whitebox-magic-items/amulet-against-scrying }
    - { weight: 2, document: whitebox-magic-items/boots-of-flying }
    - { document: whitebox-magic-items/bracers-15 }
    - { document: whitebox-magic-items/bracers-17 }
    - { weight: 2, document: whitebox-magic-items/carpet-of-flying }
    - { weight: 2, document: whitebox-magic-items/cloak-of-displacement }
    - { document: whitebox-magic-items/cloak-of-protection-2 }
    - { document: whitebox-magic-items/cloak-of-protection-3 }
    - { weight: 2, document: whitebox-magic-items/deck-of-many-things }
    - { weight: 2, document: whitebox-magic-items/figurine-of-the-onyx-dog }
    - { weight: 2, document: whitebox-magic-items/gauntlets-of-ogre-power }
    - { weight: 2, document: whitebox-magic-items/helm-of-reading }
    - { weight: 2, document: whitebox-magic-items/portable-hole }
    - { weight: 2, document: whitebox-magic-items/bronze-horn-of-valhalla }
    - { weight: 2, document: whitebox-magic-items/silver-horn-of-valhalla }
    - { weight: 2, document: whitebox-magic-items/jug-of-alchemy }
    - { weight: 2, document: whitebox-magic-items/manual-of-quickness }
    - { weight: 2, document: whitebox-magic-items/medallion-of-thoughts }
    - { weight: 2, document: whitebox-magic-items/mirror-of-scrying }
    - { weight: 2, document: whitebox-magic-items/robe-of-blending }
    - { weight: 2, document: whitebox-magic-items/robe-of-eyes }
    - { weight: 2, document: whitebox-magic-items/robe-of-wizardry }
- id: greater-wonders
  name: Greater wonders
  folder: Treasure/Magic
  icon: magic-lamp
  results:
    - { document: whitebox-magic-items/amulet-of-demon-control }
    - { document: whitebox-magic-items/beaker-of-potions }
    - { document: whitebox-magic-items/vessel-of-elemental-command }
    - { document: whitebox-magic-items/scrying-ball }
    - { document: whitebox-magic-items/efreeti-bottle }
    - { document: whitebox-magic-items/figurine-of-the-golden-lion }
    - { document: whitebox-magic-items/gauntlets-of-dexterity }
    - { document: whitebox-magic-items/gem-of-seeing }
    - { document: whitebox-magic-items/girdle-of-giant-strength }
    - { document: whitebox-magic-items/helm-of-fiery-brilliance }
    - { document: whitebox-magic-items/helm-of-teleportation }
    - { document: whitebox-magic-items/horn-of-blasting }
    - { document: whitebox-magic-items/iron-horn-of-valhalla }
    - { document: whitebox-magic-items/lenses-of-charming }
    - { document: whitebox-magic-items/magical-libram }
    - { document: whitebox-magic-items/manual-of-golems }
    - { document: whitebox-magic-items/manual-of-intelligence }
    - { document: whitebox-magic-items/manual-of-wisdom }
    - { document: whitebox-magic-items/necklace-of-fireballs }
    - { document: whitebox-magic-items/scarab-of-insanity }
- id: minor-miscellany
  name: Minor miscellany
  folder: Treasure/Magic
  icon: locked-chest
  results:
    - { document: whitebox-tables/lesser-wands }
    - { document: whitebox-tables/lesser-rings }
    - { weight: 18, document: whitebox-tables/lesser-wonders }
- id: medium-miscellany
  name: Medium miscellany
  folder: Treasure/Magic
  icon: locked-chest
  results:
    - { weight: 2, document: whitebox-tables/lesser-wands }
    - { document: whitebox-tables/greater-wands }
    - { weight: 2, document: whitebox-tables/lesser-rings }
    - { document: whitebox-tables/greater-rings }
    - { weight: 14, document: whitebox-tables/medium-wonders }
- id: major-miscellany
  name: Major miscellany
  folder: Treasure/Magic
  icon: locked-chest
  results:
    - { weight: 2, document: whitebox-tables/greater-wands }
    - { weight: 2, document: whitebox-tables/greater-rings }
    - { document: whitebox-tables/staves }
    - { weight: 15, document: whitebox-tables/greater-wonders }
- id: deck-of-many-things
  name: Deck of many things
  folder: Treasure/Magic
  icon: card-random
  results:
    - { name: Ace of Hearts, text: "50,000 XP." }
    - { name: King of Hearts, text: "One of the [greater wonders](@whitebox-tables/greater-wonders)." }
    - { name: Queen of Hearts, text: "[[/r 1d3]] wishes." }
    - { name: Jack of Hearts, text: "A champion of 8 Hit Dice, armed at +3, owes you an hour." }
    - { name: Ace of Clubs, text: Your alignment changes. }
    - { name: King of Clubs, text: Your best magic item is gone. }
    - { name: Queen of Clubs, text: You are a statue. }
    - { name: Jack of Clubs, text: Your prime score falls by 1. }
    - { name: Ace of Spades, text: You lose a level. }
    - { name: King of Spades, text: "A champion of 9 Hit Dice, armed at +4, attacks you and leaves nothing behind." }
    - { name: Queen of Spades, text: You die. }
    - { name: Jack of Spades, text: "A monster of [[/r 1d4+6]] Hit Dice surprises the party." }
    - { name: Ace of Diamonds, text: A map to a great hoard. }
    - { name: King of Diamonds, text: "[[/r 5d6]] jewels." }
    - { name: Queen of Diamonds, text: "Seven spells on a scroll, none of the first level." }
    - { name: Jack of Diamonds, text: Raise any score by 1. }
    - { name: Joker, text: "25,000 XP." }
- id: minor-gems-and-jewels
  name: Minor gems and jewels
  folder: Treasure
  icon: cut-diamond
  results:
    - { name: "1d6 gp" }
    - { weight: 2, name: "1d100+25 gp" }
    - { weight: 2, name: "1d100+75 gp" }
    - { name: "1d100*10 gp" }
- id: minor-magic
  name: Minor magic
  folder: Treasure
  icon: sparkles
  results:
    - { name: Potions, document: whitebox-tables/potions }
    - { weight: 2, document: whitebox-tables/minor-scrolls }
    - { weight: 2, document: whitebox-tables/minor-arms-and-armour }
    - { document: whitebox-tables/minor-miscellany }
- id: minor-trade
  name: Minor trade
  folder: Treasure
  icon: open-treasure-chest
  results:
    - { weight: 19, document: whitebox-tables/minor-gems-and-jewels }
    - { document: whitebox-tables/minor-magic }
- id: medium-gems-and-jewels
  name: Medium gems and jewels
  folder: Treasure
  icon: cut-diamond
  results:
    - { name: "1d100 gp" }
    - { weight: 2, name: "1d100*10+250 gp" }
    - { weight: 2, name: "1d100*10+750 gp" }
    - { name: "1d100*100 gp" }
- id: medium-magic
  name: Medium magic
  folder: Treasure
  icon: sparkles
  results:
    - { name: "3 × Potions", document: whitebox-tables/potions }
    - { weight: 2, document: whitebox-tables/medium-scrolls }
    - { weight: 2, document: whitebox-tables/medium-arms-and-armour }
    - { document: whitebox-tables/medium-miscellany }
- id: medium-trade
  name: Medium trade
  folder: Treasure
  icon: open-treasure-chest
  results:
    - { weight: 19, document: whitebox-tables/medium-gems-and-jewels }
    - { document: whitebox-tables/medium-magic }
- id: major-gems-and-jewels
  name: Major gems and jewels
  folder: Treasure
  icon: cut-diamond
  results:
    - { name: "1d100*10 gp" }
    - { weight: 2, name: "1d100*80 gp" }
    - { weight: 2, name: "1d100*120 gp" }
    - { name: "1d100*200 gp" }
- id: major-magic
  name: Major magic
  folder: Treasure
  icon: sparkles
  results:
    - { name: "6 × Potions", document: whitebox-tables/potions }
    - { weight: 2, document: whitebox-tables/major-scrolls }
    - { weight: 2, document: whitebox-tables/major-arms-and-armour }
    - { document: whitebox-tables/major-miscellany }
- id: major-trade
  name: Major trade
  folder: Treasure
  icon: open-treasure-chest
  results:
    - { weight: 19, document: whitebox-tables/major-gems-and-jewels }
    - { document: whitebox-tables/major-magic }
