name: Playing the light hack
sort: 100
