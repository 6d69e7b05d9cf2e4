"""The board as shapely geometry, in the units of `plane`. Import it on first use: shapely is slow to load."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board


def region(places: Iterable[Hex]) -> BaseGeometry:
    """Hexes merged into one shape."""
    return shapely.union_all([shapely.Polygon(plane.corners(place)) for place in places], grid_size=1e-6)


def outlines(places: Iterable[Hex]) -> list[list[plane.Point]]:
    """The closed lines around a group of hexes, and around its holes."""
    rings = shapely.get_rings(shapely.get_parts(region(places)))
    return [[(x, y) for x, y in ring.coords] for ring in rings]


def hexes_inside(board: Board, loop: list[plane.Point]) -> list[Hex]:
    """The hexes whose centres a freehand loop takes in."""
    if len(loop) < 3:
        return []
    area = shapely.make_valid(shapely.Polygon(loop))
    return [place for place in board.hexes if shapely.contains_xy(area, *plane.centre(place))]
