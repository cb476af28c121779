name: Qualities
sort: 20
