"""The rules of play. `decisions` is the one way in which they reach a player.

A hex is its index on the board, and a unit's `id` its index among the units. A function that takes a `View`
only asks about the position, and is open to players and overlays; one that takes a `Game` may change it.

Outside `setup`, these functions run both as they are and compiled: `playtest.native.limits` says what they
may not use.
"""
