"""The board as shapely geometry, in the units of `plane`. Import it on first use: shapely is slow to load."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board, Section


def region(places: Iterable[Hex]) -> BaseGeometry:
    """Hexes merged into one shape."""
    return shapely.union_all([shapely.Polygon(plane.corners(place)) for place in places], grid_size=1e-6)


def outlines(places: Iterable[Hex]) -> list[list[plane.Point]]:
    """The closed lines around a group of hexes, and around its holes."""
    rings = shapely.get_rings(shapely.get_parts(region(places)))
    return [[(x, y) for x, y in ring.coords] for ring in rings]


def section_shape(board: Board, section: Section) -> BaseGeometry:
    """A section, cut through the hexes on its lines."""
    width, height = plane.extent(board)
    left = plane.centre(Hex(1, section.first_col))[0] if section.first_col else 0
    right = plane.centre(Hex(1, section.last_col))[0] if section.last_col < board.last_col else width
    return region(board.hexes) & shapely.box(left, 0, right, height)


def hexes_inside(board: Board, loop: list[plane.Point]) -> list[Hex]:
    """The hexes whose centres a freehand loop takes in."""
    if len(loop) < 3:
        return []
    area = shapely.make_valid(shapely.Polygon(loop))
    return [place for place in board.hexes if shapely.contains_xy(area, *plane.centre(place))]
