name: Characters
sort: 10
