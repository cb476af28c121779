label: White Box rules
type: JournalEntry
folder: White Box
