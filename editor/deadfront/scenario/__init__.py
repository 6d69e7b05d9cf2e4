"""The immutable scenario, what can be read off it, and edits from one value to the next."""
