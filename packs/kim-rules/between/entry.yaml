name: Between fights
sort: 60
