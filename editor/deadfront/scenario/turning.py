"""Turning and mirroring single tiles, by what the catalogue says of their edges."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deadfront.board.hexes import Direction, Hex
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Piece
from deadfront.scenario.cells import Tile


class Symmetry(NamedTuple):
    """One of a hex's twelve: a reflection in its east-west axis or none, then sixths counter-clockwise."""

    steps: int = 0
    reflected: bool = False

    def direction(self, direction: Direction) -> Direction:
        return Direction((self.steps + (-direction if self.reflected else direction)) % 6)

    def axis(self, degrees: int) -> int:
        return (60 * self.steps + (-degrees if self.reflected else degrees)) % 180

    def facing(self, facing: str) -> str:
        if facing in Direction.__members__:
            return self.direction(Direction[facing]).name
        # What can face only up or down the board turns round with a half turn or a flip, and otherwise stays.
        upside_down = self in (HALF_TURN, TOP_BOTTOM)
        return {"top": "bottom", "bottom": "top"}[facing] if upside_down else facing

    def about(self, pivot: Hex, place: Hex) -> Hex:
        """Where a hex goes when the pivot stays."""
        north_east = pivot.row - place.row
        east = (place.col - pivot.col - north_east) // 2
        for count, direction in ((east, Direction.E), (north_east, Direction.NE)):
            step = Hex(0, 0).step(self.direction(direction))
            pivot = pivot.shifted(count * step.row, count * step.col)
        return pivot


SAME, HALF_TURN, TOP_BOTTOM, LEFT_RIGHT = Symmetry(), Symmetry(3), Symmetry(0, True), Symmetry(3, True)


class Pose(NamedTuple):
    """All that shows which way a tile lies."""

    exits: frozenset[tuple[str, Direction]]
    axis: int | None
    facing: str | None


@cache
def pose(piece_id: str, turn: int, symmetry: Symmetry = SAME) -> Pose:
    piece = PIECES[piece_id]
    return Pose(
        frozenset((net, symmetry.direction(edge)) for net in piece.edges for edge in piece.exits(net, turn)),
        symmetry.axis(piece.axes[turn]) if piece.axes else None,
        symmetry.facing(piece.facings[turn]) if piece.facings else None,
    )


def with_orientation(tile: Tile, piece: Piece, turn: int) -> Tile:
    """The tile as that piece, turned that way, with whatever else was said of it."""
    if (piece.id, turn) == (tile.piece, tile.turn):
        return tile
    return replace(tile, piece=piece.id, orientation=turn + 1 if piece.orientations > 1 else None)


def matching(tile: Tile, pieces: Iterable[Piece], symmetry: Symmetry = SAME) -> Tile | None:
    """The tile as the first of these pieces that can lie as it would under the symmetry."""
    wanted = pose(tile.piece, tile.turn, symmetry)
    for piece in pieces:
        for step in range(piece.orientations):
            turn = (tile.turn + step) % piece.orientations
            if pose(piece.id, turn) == wanted:
                return with_orientation(tile, piece, turn)
    return None


def transformed(tile: Tile, symmetry: Symmetry, landscape: str | None = None) -> Tile:
    """A fork's mirror image is another piece: of `landscape` if there is one, since joining comes first."""
    kind = tile.kind
    if kind.orientations == 1:
        return tile
    kin = [piece for piece in PIECES.values() if piece.family == kind.family]
    kin.sort(key=lambda piece: (piece.id != kind.id, piece.landscape != (landscape or kind.landscape)))
    return matching(tile, kin, symmetry) or tile


def turned(tile: Tile, steps: int) -> Tile:
    """The piece's next ways of lying, counter-clockwise for positive steps. Six steps restore any tile."""
    kind = tile.kind
    if kind.orientations == 1:
        return tile
    order = _counter_clockwise(kind.id)
    return with_orientation(tile, kind, order[(order.index(tile.turn) + steps) % len(order)])


@cache
def _counter_clockwise(piece_id: str) -> list[int]:
    piece = PIECES[piece_id]
    turns = range(piece.orientations)
    if piece.axes:
        return sorted(turns, key=lambda turn: piece.axes[turn])
    # The catalogue numbers the turns of trains clockwise, and all others the other way.
    return list(reversed(turns)) if piece.family == "train" else list(turns)
