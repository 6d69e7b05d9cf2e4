"""Rivers, roads, rails and shores, made from the edges that the catalogue gives each tile.

Every course meets an edge squarely, at its middle and at full width, so that any two tiles join.
"""

from collections.abc import Iterator
from itertools import combinations

from deadfront.board import plane
from deadfront.board.hexes import Direction
from deadfront.draw.art import in_units
from deadfront.draw.library import first_drawing
from deadfront.draw.outline import Outline, heading, joined, line, smooth
from deadfront.draw.sketch import Shape, Sketch
from deadfront.pieces.values import Piece

# Art reaches a little past its hex, so that no seam shows between neighbours.
OVERLAP = 1.016
CORNERS = tuple(in_units(corner) * OVERLAP for corner in plane.CORNERS)


_WINDING = {"water": 5, "wadi": 5, "ravine": 7, "road": 2}


def networks(piece: Piece, turn: int) -> Sketch:
    """All that runs across a terrain tile."""
    shapes = list(_shore(piece, turn)) if {"lake", "shore"} & piece.edges.keys() else []
    for network in ("water", "wadi", "ravine", "trench", "runway", "road", "rail"):
        if exits := piece.exits(network, turn):
            name = f"course-{network}"
            bands = first_drawing(f"{name}-{piece.id}", f"{name}-{piece.landscape}", name)
            courses = [_course(network, start, end) for start, end in _routes(exits)]
            shapes += (_stroke(band, courses) for band in bands if isinstance(band, Shape))
    if "lake" in piece.edges:
        # An outlet's banks go under the lake, and its water over the lake's rim.
        bank, rim, water, shallows, *river = shapes
        shapes = [bank, *river[:2], rim, water, *river[2:3], shallows]
    return tuple(shapes)


def _middle(edge: int) -> complex:
    return heading(60 * edge) * 50 * OVERLAP


def _routes(exits: frozenset[Direction]) -> list[tuple[Direction, Direction | None]]:
    """Straight across where it can be; any other exit curves into those that are two edges away."""
    if len(exits) == 1:
        return [(min(exits), None)]
    return [
        (one, other)
        for one, other in combinations(sorted(exits), 2)
        if other is one.opposite or (other - one in (2, 4) and not {one.opposite, other.opposite} <= exits)
    ]


def _course(network: str, start: Direction, end: Direction | None) -> Outline:
    first = _middle(start)
    if end is None:
        return line([first, 0])
    last = _middle(end)
    if end is not start.opposite:
        return Outline("MC", (first, first * 0.38, last * 0.38, last))
    if network == "trench":
        zigzag = (
            1,
            0.7,
            0.58 + 0.2j,
            0.28 + 0.2j,
            0.1 - 0.2j,
            -0.26 - 0.2j,
            -0.4 + 0.12j,
            -0.6 + 0.12j,
            -0.72,
            -1,
        )
        return line([first * point for point in zigzag])
    if network not in _WINDING:
        return line([first, last])
    sway = _WINDING[network] / 50 * 1j
    return smooth(first, [first * pull for pull in (0.78, 0.3 + sway, -0.3 - sway, -0.78)], last)


def _stroke(band: Shape, courses: list[Outline]) -> Shape:
    """One band of a cross-section, run along the courses."""
    strokes = (_beside(course, point.imag) for course in courses for point in band.outline.points)
    return band._replace(outline=joined(strokes), blunt=True)


def _beside(course: Outline, distance: float) -> Outline:
    """Nearly parallel: each point goes sideways from the line between its neighbours."""
    points = course.points
    ways = [
        after - before
        for before, after in zip(points[:1] + points[:-1], points[1:] + points[-1:], strict=True)
    ]
    return course._replace(
        points=tuple(point + way / abs(way) * distance * 1j for point, way in zip(points, ways, strict=True))
    )


def _shore(piece: Piece, turn: int) -> Iterator[Shape]:
    """A lake or the sea: bank, rim, water and ripples, cut square at the two edges that the shore crosses."""
    is_lake = "lake" in piece.edges
    wet = piece.exits("lake" if is_lake else "sea", turn) | piece.exits("shore", turn)
    first = next(edge for edge in wet if edge.turned(-1) not in wet)
    corners = [CORNERS[(first + step) % 6] for step in range(7)]
    count, share = len(wet), 0.2 if is_lake else 0.5
    start = corners[count] + (corners[count - 1] - corners[count]) * share
    end = corners[0] + (corners[1] - corners[0]) * share
    inland = [corner * 0.78 for corner in corners[count + 1 : 6]] if is_lake else []
    pulls = [start - _middle(first + count - 1) * 0.35, *inland, end - _middle(first) * 0.35]
    if not is_lake and count == 4:
        pulls.insert(1, corners[5] * 0.16)
    shore = smooth(start, pulls, end)
    water = joined([shore, Outline("L" * (count - 1) + "Z", tuple(corners[1:count]))])
    yield Shape(shore, None, "bank" if is_lake else "sand+", 11 if is_lake else 26, blunt=True)
    yield Shape(shore, None, "water--" if is_lake else "white", 3 if is_lake else 7, blunt=True)
    yield Shape(water, "water" if is_lake else "sea+")
    yield Shape(_beside(shore, -7), None, "water+++", 1.4, (0.01, 5, 13, 4), blunt=True)
