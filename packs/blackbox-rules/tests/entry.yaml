name: Tests
sort: 1
