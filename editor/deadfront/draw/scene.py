"""What a board looks like, as plain data. It is in the units of `board.plane`, and needs no Qt."""

from math import ceil, floor

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.draw import frame, zones
from deadfront.draw.art import Placed
from deadfront.draw.box import Box, around
from deadfront.draw.cells import CellArt, cell_art
from deadfront.draw.ground import ground_at
from deadfront.draw.labels import labels
from deadfront.draw.networks import loose_ends
from deadfront.draw.style import BoardStyle
from deadfront.scenario.model import Scenario

# How far from a hex's centre its art can reach, across and down.
_REACH_X, _REACH_Y = 0.58, 0.64


def board_scene(scenario: Scenario, style: BoardStyle, only: Box | None = None) -> list[Placed]:
    """The art of a board from back to front, or as much of it as shows in a box."""
    board = scenario.board
    places = board.hexes if only is None else _hexes_touching(board, only)
    cells = [(plane.centre(place), _art_at(scenario, place, style)) for place in places]
    named = places if style.hex_names else ()

    def showing(*scene: Placed) -> list[Placed]:
        return [placed for placed in scene if only is None or only.overlap(placed.bounds)]

    return [
        *showing(*frame.backdrop(board, scenario.top, style)),
        *(Placed(art.below[0], *at) for at, art in cells),
        *(Placed(each, *at) for at, art in cells for each in art.below[1:]),
        *showing(*frame.grid(board, scenario.face, style.ink_saver), *_under_pieces(scenario, style)),
        *(Placed(each, *at) for at, art in cells for each in art.above),
        *(Placed(frame.hex_name_art(board.name(place)), *plane.centre(place)) for place in named),
        *showing(*_over_pieces(scenario, style)),
    ]


def hex_box(place: Hex) -> Box:
    """All that a hex's own pieces can touch. Labels and ranges go further: see `changed_boxes`."""
    return around(plane.centre(place), _REACH_X, _REACH_Y)


def changed_boxes(before: Scenario, after: Scenario, style: BoardStyle) -> list[Box]:
    """What must be painted again after an edit."""
    if (before.board, before.face, before.top) != (after.board, after.face, after.top):
        return list({frame.board_box(each.board, style) for each in (before, after)})
    places = {
        place for place in before.cells.keys() | after.cells.keys() if before.at(place) is not after.at(place)
    }
    # A river next door may have been joined, or left with a loose end.
    places |= {near for place in places for near in after.board.neighbours[place]}
    if (before.allies, before.axis, before.texts) != (after.allies, after.axis, after.texts):
        places |= after.units.keys()  # their nations may have changed
    boxes = [
        hex_box(place)
        for place in sorted(places)
        if _art_at(before, place, style) != _art_at(after, place, style)
    ]
    marks = [{*_under_pieces(each, style), *_over_pieces(each, style)} for each in (before, after)]
    return boxes + [placed.bounds.grown(0.04, 0.04) for placed in marks[0] ^ marks[1]]


def _art_at(scenario: Scenario, place: Hex, style: BoardStyle) -> CellArt:
    cell = scenario.at(place)
    nation = cell.unit and scenario.nation_of(cell.unit)
    return cell_art(
        cell, ground_at(scenario.board, scenario.face, place), nation, style, loose_ends(scenario, place)
    )


def _under_pieces(scenario: Scenario, style: BoardStyle) -> list[Placed]:
    return [
        *(frame.section_lines(scenario.board) if style.sections else ()),
        *zones.groups(scenario),
        *(zones.ranges(scenario) if style.ranges and style.units else ()),
    ]


def _over_pieces(scenario: Scenario, style: BoardStyle) -> list[Placed]:
    return [*zones.paradrops(scenario), *(labels(scenario, style.ink_saver) if style.labels else ())]


def _hexes_touching(board: Board, box: Box) -> list[Hex]:
    left, top = plane.centre(Hex(0, 0))
    first_row = max(ceil((box.y - _REACH_Y - top) / plane.ROW_PITCH), 0)
    last_row = min(floor((box.y + box.height + _REACH_Y - top) / plane.ROW_PITCH), board.rows - 1)
    first_col = max(ceil((box.x - _REACH_X - left) * 2), 0)
    last_col = min(floor((box.x + box.width + _REACH_X - left) * 2), board.last_col)
    return [
        Hex(row, col)
        for row in range(first_row, last_row + 1)
        for col in range(first_col + (first_col + row) % 2, last_col + 1, 2)
    ]
