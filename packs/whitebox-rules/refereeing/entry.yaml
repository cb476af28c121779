name: Refereeing
sort: 60
