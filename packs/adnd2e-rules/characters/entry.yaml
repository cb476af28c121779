name: Characters
sort: 1
