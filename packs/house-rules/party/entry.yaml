name: The party
sort: 50
