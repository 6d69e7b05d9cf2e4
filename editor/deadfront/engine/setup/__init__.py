"""Turns a scenario into the engine's records. Ordinary Python, never compiled."""
