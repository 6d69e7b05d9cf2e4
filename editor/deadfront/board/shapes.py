"""The board as shapely geometry, in the units of `plane`. Import it on first use: shapely is slow to load."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board


def region(places: Iterable[Hex]) -> BaseGeometry:
    """Hexes merged into one shape."""
    # In whole numbers neighbours share their corners exactly, which allows the quick kind of union.
    hexes = [plane.whole_corners(place) for place in set(places)]
    whole = shapely.coverage_union_all(shapely.polygons(hexes)) if hexes else shapely.Polygon()
    origin = plane.centre(Hex(0, 0))
    return shapely.transform(whole, lambda points: points * (1 / 2, plane.HEX_HEIGHT / 4) + origin)


def hexes_inside(board: Board, loop: list[plane.Point]) -> list[Hex]:
    """The hexes whose centres a freehand loop takes in."""
    if len(loop) < 3:
        return []
    area = shapely.make_valid(shapely.Polygon(loop))
    return [place for place in board.hexes if shapely.contains_xy(area, *plane.centre(place))]
