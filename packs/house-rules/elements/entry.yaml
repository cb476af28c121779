name: Elements
sort: 40
