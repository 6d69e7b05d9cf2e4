"""Pointy-top hexes in doubled columns: row 0 is at the top, and row + col is even."""

from enum import IntEnum
from typing import NamedTuple


class Direction(IntEnum):
    """The six edges of a hex, counter-clockwise, 60 degrees apart."""

    E = 0
    NE = 1
    NW = 2
    W = 3
    SW = 4
    SE = 5

    def turned(self, steps: int) -> "Direction":
        return DIRECTIONS[(self + steps) % 6]

    @property
    def opposite(self) -> "Direction":
        return self.turned(3)


DIRECTIONS = tuple(Direction)  # several times quicker to index or loop over than the enum
_STEPS = ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1))


class Hex(NamedTuple):
    row: int
    col: int

    def shifted(self, rows: int, cols: int) -> "Hex":
        return Hex(self.row + rows, self.col + cols)

    def step(self, direction: Direction) -> "Hex":
        rows, cols = _STEPS[direction]
        return Hex(self.row + rows, self.col + cols)

    def distance(self, other: "Hex") -> int:
        """Steps from here to there, whatever lies between."""
        rows = abs(self.row - other.row)
        return max(rows, (rows + abs(self.col - other.col)) // 2)
