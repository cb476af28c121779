name: Rulings and credit
sort: 4
