name: Combat
sort: 40
