name: Death at minus Constitution
