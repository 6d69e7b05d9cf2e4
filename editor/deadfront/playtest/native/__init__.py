"""Turns the engine's functions into machine code, once, and calls it. Knows nothing of the game."""
