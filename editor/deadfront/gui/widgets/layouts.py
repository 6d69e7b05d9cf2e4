"""Box layouts in one call. They have no margins unless given some."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Box = TypeVar("Box", bound=QBoxLayout)
STRETCH = None  # an item that is only spare room
# A number is a gap in pixels. Paired with a number, an item takes that share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Margins = int | tuple[int, int, int, int]


def row(*items: Item, on: QWidget | None = None, margins: Margins = 0, spacing: int = -1) -> QHBoxLayout:
    return _fill(QHBoxLayout(on) if on else QHBoxLayout(), items, margins, spacing)


def column(*items: Item, on: QWidget | None = None, margins: Margins = 0, spacing: int = -1) -> QVBoxLayout:
    return _fill(QVBoxLayout(on) if on else QVBoxLayout(), items, margins, spacing)


def holding(layout: QLayout, width: int = 0) -> QWidget:
    """A plain widget around a layout."""
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(width)
    return widget


def discard(widgets: Iterable[QWidget]) -> None:
    for widget in widgets:
        widget.hide()
        widget.deleteLater()


def _fill(box: Box, items: tuple[Item, ...], margins: Margins, spacing: int) -> Box:
    box.setContentsMargins(*(margins if isinstance(margins, tuple) else (margins,) * 4))
    box.setSpacing(spacing)
    for each in items:
        item, stretch = each if isinstance(each, tuple) else (each, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box
