label: Rules (Kim)
type: JournalEntry
folder: Kim’s 3.5
