name: Equipment
sort: 20
