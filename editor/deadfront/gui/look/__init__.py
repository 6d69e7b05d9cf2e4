"""The themes and the icons."""
