name: Spells
sort: 35
