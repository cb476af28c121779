name: Characters
sort: 20
