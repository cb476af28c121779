name: Humans, demihumans and hit points
sort: 40
