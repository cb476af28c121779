name: Characters, rulings and credit
sort: 3
