name: Magic
sort: 3
