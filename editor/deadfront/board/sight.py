"""Which hexes a line of sight passes. Import it on first use: shapely is slow to load."""

from functools import cache
from typing import NamedTuple

import shapely

from deadfront.board.hexes import Hex
from deadfront.board.plane import whole_corners


class SightLine(NamedTuple):
    """The hexes between two others: those it crosses, and those whose edge or corner it touches.

    Touched hexes may lie off the board.
    """

    crossed: tuple[Hex, ...]
    left: tuple[Hex, ...]
    right: tuple[Hex, ...]


@cache
def line_from_origin(end: Hex) -> SightLine:
    # Stretched so that all corners are whole numbers, shapely tells touching from crossing exactly.
    line = shapely.LineString([(0, 0), (end.col, 3 * end.row)])
    between = [
        Hex(row, col)
        for row in range(min(0, end.row), max(0, end.row) + 1)
        for col in range(min(0, end.col) - 1, max(0, end.col) + 2)
        if (row + col) % 2 == 0 and (row, col) not in ((0, 0), end)
    ]
    if not between:
        return SightLine((), (), ())
    shapes = shapely.polygons([whole_corners(place) for place in between])
    crossed = [place for place, hit in zip(between, shapely.crosses(line, shapes), strict=True) if hit]
    touched = [place for place, hit in zip(between, shapely.touches(line, shapes), strict=True) if hit]
    left = tuple(place for place in touched if end.col * place.row < end.row * place.col)
    return SightLine(tuple(crossed), left, tuple(place for place in touched if place not in left))
