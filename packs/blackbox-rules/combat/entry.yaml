name: Combat
sort: 2
