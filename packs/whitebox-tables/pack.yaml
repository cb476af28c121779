label: White Box tables
type: RollTable
folder: White Box
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
