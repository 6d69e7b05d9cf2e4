"""Edits to the whole board: mirroring it, swapping the sides, and changing its size or face."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board, Face
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Piece
from deadfront.scenario import edits, turning
from deadfront.scenario.cells import Cell, Tile
from deadfront.scenario.model import Scenario
from deadfront.scenario.placing import controlling_side, enemy_facing
from deadfront.scenario.references import HexMap, follow, hexes_in_use
from deadfront.scenario.turning import HALF_TURN, LEFT_RIGHT, Symmetry

_LANDSCAPE_PREFIX = re.compile("^(winter|frozen|desert|palm)-")
_SAME_THING = {"village": "town", "airfield": "runway"}


def landscape_of(face: Face) -> str:
    """The landscape whose pieces suit a face."""
    return Face.COUNTRYSIDE.value if face is Face.BEACH else face.value


def mirror_map(board: Board) -> Callable[[Hex], Hex]:
    return lambda place: Hex(place.row, board.last_col - place.col)


def half_turn_map(board: Board) -> Callable[[Hex], Hex]:
    return lambda place: Hex(board.rows - 1 - place.row, board.last_col - place.col)


def mirror(scenario: Scenario) -> Scenario:
    """Left for right."""
    return _reflect(scenario, mirror_map(scenario.board), LEFT_RIGHT)


def swap_sides(scenario: Scenario) -> Scenario:
    """Turns the board round, so that the top player sits at the bottom.

    A beach has its sea at the bottom whoever sits there, so there the ground stays and the units change ends.
    """
    board, across = scenario.board, half_turn_map(scenario.board)
    scenario = replace(scenario, top=scenario.top.enemy)
    if scenario.face is not Face.BEACH:
        return _reflect(scenario, across, HALF_TURN)
    opposite = {place: scenario.at(across(place)) for place in board.hexes}
    cells = {
        at: replace(scenario.at(at), unit=cell.unit, arrivals=cell.arrivals) for at, cell in opposite.items()
    }
    return edits.follow_units(
        edits.set_cells(scenario, cells), {place: across(place) for place in board.hexes}
    )


def swap_map(scenario: Scenario) -> HexMap:
    across = half_turn_map(scenario.board)
    return across if scenario.face is not Face.BEACH else {at: across(at) for at in scenario.units}.get


def _reflect(scenario: Scenario, hex_map: Callable[[Hex], Hex], symmetry: Symmetry) -> Scenario:
    def image(place: Hex, cell: Cell) -> Cell:
        return cell.with_tiles(lambda tile: turning.transformed(tile, symmetry, _setting(scenario, place)))

    cells = {hex_map(place): image(place, cell) for place, cell in scenario.cells.items()}
    return follow(replace(scenario, cells=cells), hex_map)


def _setting(scenario: Scenario, place: Hex) -> str | None:
    """The commonest landscape among a tile and its neighbours of the same family."""
    own = scenario.at(place).terrain
    if own is None or not own.kind.edges:
        return None
    tiles = (scenario.at(near).terrain for near in (place, *scenario.board.neighbours[place]))
    landscapes = Counter(
        tile.kind.landscape for tile in tiles if tile and tile.kind.family == own.kind.family
    )
    return landscapes.most_common(1)[0][0]


def resize(scenario: Scenario, board: Board) -> Scenario:
    hex_map = resize_map(scenario, board)
    cells = {new: cell for place, cell in scenario.cells.items() if (new := hex_map(place))}
    return follow(replace(scenario, cells=cells), hex_map, board)


def resize_map(scenario: Scenario, board: Board) -> HexMap:
    """Keeps as much as fits, as near the middle as it can; on a beach, as near the sea."""
    spare_rows, spare_cols = board.rows - scenario.board.rows, board.last_col - scenario.board.last_col
    usual_rows = spare_rows if scenario.face is Face.BEACH else spare_rows // 2
    used = hexes_in_use(scenario)

    def cost(shift: Hex) -> tuple[int, int, int]:
        lost = sum(place.shifted(*shift) not in board for place in used)
        return lost, abs(shift.row - usual_rows) + abs(shift.col - spare_cols // 2), abs(shift.col)

    # Even shifts only: an odd one would push the ends of the long rows off the board.
    rows = [usual_rows] if scenario.face is Face.BEACH else _even_steps(spare_rows)
    shift = min((Hex(row, col) for row in rows for col in _even_steps(spare_cols)), key=cost)
    return lambda place: new if (new := place.shifted(*shift)) in board else None


def _even_steps(limit: int) -> list[int]:
    return list(range(min(limit, 0), max(limit, 0) + 1, 2))


def _thing(piece_id: str) -> str:
    name = _LANDSCAPE_PREFIX.sub("", piece_id)
    return _SAME_THING.get(name, name)


@cache
def counterpart(piece: Piece, face: Face) -> Piece:
    """The same thing in a face's landscape, or else in the countryside's, or else the piece itself."""
    versions = {each.landscape: each for each in PIECES.values() if _thing(each.id) == _thing(piece.id)}
    return versions.get(landscape_of(face)) or versions.get(Face.COUNTRYSIDE) or piece


def retile(scenario: Scenario) -> Scenario:
    """Exchanges each tile for its counterpart on the scenario's face."""

    def suited(place: Hex, tile: Tile) -> Tile:
        if tile.piece not in PIECES:
            return tile
        piece = counterpart(tile.kind, scenario.face)
        if same_way := turning.matching(tile, [piece]):
            return same_way
        if piece.edges:  # it would no longer join
            return tile
        return turning.with_orientation(
            tile, piece, enemy_facing(scenario, piece, controlling_side(scenario, place)) or 0
        )

    cells = {place: cell.with_tiles(partial(suited, place)) for place, cell in scenario.cells.items()}
    return replace(scenario, cells=cells)
