label: Second-edition rules
type: JournalEntry
folder: Second edition
