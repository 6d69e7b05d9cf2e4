"""Rivers, roads, rails and shores, made from the edges that the catalogue gives each tile.

Each meets an edge squarely, at its middle and at full width, so that any two tiles join.
"""

from collections.abc import Iterator
from itertools import combinations

from deadfront.board import plane
from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import Surface
from deadfront.draw.art import to_sketch
from deadfront.draw.library import drawing, first_drawing
from deadfront.draw.outline import Outline, ellipse, joined, polyline, smooth_curve, unit_vector
from deadfront.draw.sketch import Shape, Sketch, TextShape
from deadfront.pieces.values import Piece
from deadfront.scenario.model import Scenario

# Art reaches a little past its hex, so that no seam shows between neighbours.
OVERLAP = 1.016
CORNERS = tuple(to_sketch(corner) * OVERLAP for corner in plane.CORNERS)


_WINDING = {"water": 5, "wadi": 5, "ravine": 7, "road": 2}
_ZIGZAG = (1, 0.7, 0.58 + 0.2j, 0.28 + 0.2j, 0.1 - 0.2j, -0.26 - 0.2j, -0.4 + 0.12j, -0.6 + 0.12j, -0.72, -1)
_LOOSE_END, _BEND_CONTROL = 0.56, 0.38  # as shares of the way from the centre to an edge


def loose_ends(scenario: Scenario, place: Hex) -> frozenset[Direction]:
    """The edges where a river runs into dry land."""
    tile = scenario.at(place).terrain
    if tile is None or tile.kind.family != "river":
        return frozenset()
    return frozenset(
        edge
        for edge in tile.kind.exits("water", tile.turn)
        if _is_dry(scenario, place.step(edge), edge.opposite)
    )


def _is_dry(scenario: Scenario, place: Hex, edge: Direction) -> bool:
    if place not in scenario.board:
        return False
    if tile := scenario.at(place).terrain:
        return not any(edge in tile.kind.exits(water, tile.turn) for water in ("water", "lake", "sea"))
    return scenario.board.surface(place, scenario.face) is not Surface.OCEAN


def networks(piece: Piece, turn: int, loose: frozenset[Direction] = frozenset()) -> Sketch:
    """All that runs across a terrain tile. At its `loose` edges it stops short, and is rounded off."""
    shapes: list[Shape | TextShape] = (
        list(_shore(piece, turn)) if {"lake", "shore"} & piece.edges.keys() else []
    )
    for network in ("water", "wadi", "ravine", "trench", "runway", "road", "rail"):
        if exits := piece.exits(network, turn):
            name = f"network-{network}"
            bands = first_drawing(f"{name}-{piece.id}", f"{name}-{piece.landscape}", name)
            centre_lines = [_centre_line(network, start, end, loose) for start, end in _routes(exits)]
            tips = [_end(edge, loose) for edge in sorted(loose)]
            shapes += (
                shape
                for band in bands
                if isinstance(band, Shape)
                for shape in _stroke(band, centre_lines, tips)
            )
    if "lake" in piece.edges:
        # An outlet's banks go under the lake, and its water over the lake's rim.
        bank, rim, water, shallows, *river = shapes
        shapes = [bank, *river[:2], rim, water, *river[2:3], shallows, *drawing("ripples")]
    return tuple(shapes)


def river_middle(piece: Piece, turn: int) -> complex:
    """The middle of a tile's river, which on a bend is off the hex's centre."""
    exits = piece.exits("water", turn)
    return sum(map(_middle, exits), 0j) * (1 + 3 * _BEND_CONTROL) / 8 if len(exits) == 2 else 0


def _middle(edge: int) -> complex:
    return unit_vector(60 * edge) * 50 * OVERLAP


def _routes(exits: frozenset[Direction]) -> list[tuple[Direction, Direction | None]]:
    """Straight across where it can be; any other exit curves into those that are two edges away."""
    if len(exits) == 1:
        return [(min(exits), None)]
    return [
        (one, other)
        for one, other in combinations(sorted(exits), 2)
        if other is one.opposite or (other - one in (2, 4) and not {one.opposite, other.opposite} <= exits)
    ]


def _centre_line(
    network: str, start: Direction, end: Direction | None, loose: frozenset[Direction]
) -> Outline:
    first = _end(start, loose)
    if end is None:
        return polyline([first, 0])
    last = _end(end, loose)
    if end is not start.opposite:
        return Outline("MC", (first, first * _BEND_CONTROL, last * _BEND_CONTROL, last))
    if network == "trench":
        return polyline([first * point for point in _ZIGZAG])
    if network not in _WINDING:
        return polyline([first, last])
    sway = 0.3 + _WINDING[network] / 50 * 1j
    return smooth_curve(first, [first * 0.78, first * sway, last * sway, last * 0.78], last)


def _end(edge: Direction, loose: frozenset[Direction]) -> complex:
    return _middle(edge) * (_LOOSE_END if edge in loose else 1)


def _stroke(band: Shape, centre_lines: list[Outline], tips: list[complex]) -> Iterator[Shape]:
    """One band of a cross-section, run along the centre lines and rounded off at their tips."""
    strokes = (
        _offset(centre_line, point.imag) for centre_line in centre_lines for point in band.outline.points
    )
    yield band._replace(outline=joined(strokes), flat_cap=True)
    if tips and not band.dashes:
        yield Shape(joined(ellipse(tip.real, tip.imag, band.width / 2) for tip in tips), band.stroke)


def _offset(centre_line: Outline, distance: float) -> Outline:
    """Nearly parallel: each point goes sideways from the line between its neighbours."""
    points = centre_line.points
    ways = [
        after - before
        for before, after in zip(points[:1] + points[:-1], points[1:] + points[-1:], strict=True)
    ]
    return centre_line._replace(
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
    controls = [start - _middle(first + count - 1) * 0.35, *inland, end - _middle(first) * 0.35]
    if not is_lake and count == 4:
        controls.insert(1, corners[5] * 0.16)
    shore = smooth_curve(start, controls, end)
    water = joined([shore, Outline("L" * (count - 1) + "Z", tuple(corners[1:count]))])
    yield Shape(shore, None, "bank" if is_lake else "sand+", 11 if is_lake else 26, flat_cap=True)
    yield Shape(shore, None, "water--" if is_lake else "white", 3 if is_lake else 7, flat_cap=True)
    yield Shape(water, "water" if is_lake else "sea+")
    yield Shape(_offset(shore, -7), None, "water+++", 1.4, (0.01, 5, 13, 4), flat_cap=True)
