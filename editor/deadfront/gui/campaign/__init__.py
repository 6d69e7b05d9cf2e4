"""The campaign window."""
