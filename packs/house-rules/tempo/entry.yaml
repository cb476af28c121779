name: Tempo and Action Points
sort: 30
