name: Luck and Block
sort: 30
