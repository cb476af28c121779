name: Rulings and credits
sort: 900
