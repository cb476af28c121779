label: Light hack rules
type: JournalEntry
folder: The light hack
