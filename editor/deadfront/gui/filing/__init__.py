"""Documents and the disk: opening, saving, exporting, autosave, and changes made by other programs."""
