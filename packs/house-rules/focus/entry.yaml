name: Focus
sort: 10
