label: Light hack tables
type: RollTable
folder: The light hack
