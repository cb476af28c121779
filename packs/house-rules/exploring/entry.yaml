name: Exploring
sort: 55
