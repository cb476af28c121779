label: Black Box rules
type: JournalEntry
folder: Black Box
