"""The hex cursor's keys."""

from PySide6.QtCore import Qt

from deadfront.board.hexes import Direction, Hex
from deadfront.board.layout import Board

_KEY = Qt.Key
# The corner keys lie as on a number pad.
_DIRECTIONS: dict[int, tuple[Direction, ...]] = {
    _KEY.Key_Left: (Direction.W,),
    _KEY.Key_Right: (Direction.E,),
    _KEY.Key_Up: (Direction.NE, Direction.NW),
    _KEY.Key_Down: (Direction.SE, Direction.SW),
    _KEY.Key_Home: (Direction.NW,),
    _KEY.Key_PageUp: (Direction.NE,),
    _KEY.Key_End: (Direction.SW,),
    _KEY.Key_PageDown: (Direction.SE,),
}
MOVING = frozenset(_DIRECTIONS)


def moved(board: Board, place: Hex, key: int) -> Hex:
    """Up and down zigzag, so as to keep to one column."""
    directions = _DIRECTIONS[key][:: -1 if place.row % 2 else 1]
    return next((near for near in map(place.step, directions) if near in board), place)
