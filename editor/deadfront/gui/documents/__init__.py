"""Open files: their undo stacks, saving, autosave, and changes made by other programs."""
