"""Hexes, their names, the board sizes and sections, and the board as shapes."""
