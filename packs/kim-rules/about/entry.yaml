name: About this game
sort: 10
