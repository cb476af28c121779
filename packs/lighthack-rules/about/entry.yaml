name: Light hack rulings and credits
sort: 900
