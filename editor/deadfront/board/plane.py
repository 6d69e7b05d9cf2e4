"""Where hexes lie in the plane. The unit is a hex's width across the flats, and y grows downward."""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from functools import lru_cache
from math import floor, sqrt

from deadfront.board.hexes import DIRECTIONS, Hex
from deadfront.board.layout import Board

Point = tuple[float, float]

HEX_HEIGHT = 2 / sqrt(3)
ROW_PITCH = HEX_HEIGHT * 3 / 4

# In half widths and quarter heights, where every corner is whole. The edge in direction d runs from
# corner d to corner d + 1.
_WHOLE_CORNERS = ((1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1), (0, 2))
CORNERS = tuple((x / 2, y * HEX_HEIGHT / 4) for x, y in _WHOLE_CORNERS)


def centre(place: Hex) -> Point:
    return (place.col + 1) / 2, HEX_HEIGHT / 2 + place.row * ROW_PITCH


@lru_cache(maxsize=1024)
def corners(place: Hex) -> tuple[Point, ...]:
    x, y = centre(place)
    return tuple((x + dx, y + dy) for dx, dy in CORNERS)


def whole_corners(place: Hex) -> list[tuple[int, int]]:
    """In half widths and quarter heights, from the centre of the first hex."""
    return [(place.col + x, 3 * place.row + y) for x, y in _WHOLE_CORNERS]


@lru_cache(maxsize=1024)
def _around(place: Hex) -> tuple[Hex, ...]:
    return tuple(map(place.step, DIRECTIONS))


def outlines(places: AbstractSet[Hex]) -> Iterator[list[Point]]:
    """The closed lines around a group of hexes, and around its holes."""
    edges = {(at, edge) for at in places for edge, near in enumerate(_around(at)) if near not in places}
    while edges:
        place, edge = min(edges)
        loop = []
        while (place, edge) in edges:
            edges.remove((place, edge))
            loop.append(corners(place)[edge])
            edge = (edge + 1) % 6
            if (near := _around(place)[edge]) in places:
                place, edge = near, (edge - 2) % 6
        yield [*loop, loop[0]]


def extent(board: Board) -> Point:
    """The width and height of a board's hexes together."""
    return board.last_col / 2 + 1, HEX_HEIGHT + (board.rows - 1) * ROW_PITCH


def hex_at(x: float, y: float) -> Hex:
    """The hex that holds a point, on the board or off it."""
    upper_row = floor((y - HEX_HEIGHT / 2) / ROW_PITCH)
    nearest_in_rows = [Hex(row, 2 * floor(x - row % 2 / 2) + row % 2) for row in (upper_row, upper_row + 1)]
    return min(nearest_in_rows, key=lambda place: abs(complex(*centre(place)) - complex(x, y)))
