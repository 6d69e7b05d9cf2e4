"""Hexes and rectangles, in the units of `board.plane`."""

from math import ceil, floor

from PySide6.QtCore import QRectF

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board

# How far from a hex's centre its art can reach, across and down.
_REACH_X, _REACH_Y = 0.58, 0.64


def hex_rect(place: Hex, across: float = _REACH_X, down: float = _REACH_Y) -> QRectF:
    """Around its centre; by default, all that its own pieces can touch."""
    x, y = plane.centre(place)
    return QRectF(x - across, y - down, 2 * across, 2 * down)


def hexes_touching(board: Board, rect: QRectF) -> list[Hex]:
    left, top = plane.centre(Hex(0, 0))
    first_row = max(ceil((rect.top() - _REACH_Y - top) / plane.ROW_PITCH), 0)
    last_row = min(floor((rect.bottom() + _REACH_Y - top) / plane.ROW_PITCH), board.rows - 1)
    first_col = max(ceil((rect.left() - _REACH_X - left) * 2), 0)
    last_col = min(floor((rect.right() + _REACH_X - left) * 2), board.last_col)
    return [
        Hex(row, col)
        for row in range(first_row, last_row + 1)
        for col in range(first_col + (first_col + row) % 2, last_col + 1, 2)
    ]
