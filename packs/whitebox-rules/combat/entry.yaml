name: Combat
sort: 30
