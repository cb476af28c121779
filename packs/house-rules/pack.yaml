label: House Rules
type: JournalEntry
folder: House rules
