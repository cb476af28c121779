name: Treasure
sort: 70
