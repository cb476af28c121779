name: Card Magic
