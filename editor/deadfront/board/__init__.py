"""Hexes, their names, the board sizes and sections, and the board as a graph and as shapes."""
