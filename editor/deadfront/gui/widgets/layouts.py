"""Layouts that several parts of the window share."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget


def stack(holder: QWidget, top: QWidget, rest: QWidget) -> None:
    """Fills `holder` edge to edge, with all the spare height going to `rest`."""
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(top)
    column.addWidget(rest, 1)


def side_by_side(window: QWidget, board: QWidget, side: QWidget) -> None:
    """Fills a window with a board, which takes the spare room, and a column beside it."""
    row = QHBoxLayout(window)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    row.addWidget(board, 1)
    row.addWidget(side)
