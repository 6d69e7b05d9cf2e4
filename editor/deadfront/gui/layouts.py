"""Layouts that several parts of the window share."""

from PySide6.QtWidgets import QVBoxLayout, QWidget


def stack(holder: QWidget, top: QWidget, rest: QWidget) -> None:
    """Fills `holder` edge to edge, with all the spare height going to `rest`."""
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(top)
    column.addWidget(rest, 1)
