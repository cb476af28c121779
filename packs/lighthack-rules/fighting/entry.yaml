name: Fights and wounds
sort: 200
