"""The panel from which pieces are picked."""
