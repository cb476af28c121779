label: Black Box hit locations
type: RollTable
folder: Black Box
