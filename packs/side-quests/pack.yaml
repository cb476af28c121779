label: Side Quests
type: RollTable
folder: House rules
