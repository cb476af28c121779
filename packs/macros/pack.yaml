label: White Box macros
type: Macro
folder: White Box
