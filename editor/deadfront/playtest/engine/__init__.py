"""The rules of the game.

These functions and those of `players` are compiled (see `native`), so they keep to what numba and Python
do alike: numbers, the records of `state`, `range` loops and calls to one another by name. They allocate
nothing. A hex is its index on the board, and a unit's `id` its index among the units.
"""
