name: The Initiative Line
sort: 50
