"""Small pictures of boards."""

from contextlib import suppress

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from deadfront.draw.board import paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.style import BoardStyle
from deadfront.formats.errors import FileError
from deadfront.gui.library.entries import LibraryEntry, cover
from deadfront.scenario.model import Scenario

_STYLE = BoardStyle(labels=False, ranges=False)


def thumbnail(scenario: Scenario, room: QSize, pixel_ratio: float) -> QImage:
    """The board in the middle of a clear picture."""
    board = board_rect(scenario.board, _STYLE)
    scale = min(room.width() / board.width(), room.height() / board.height())
    image = QImage(room * pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(room.width() / 2, room.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-board.center())
        paint_board(painter, scenario, _STYLE)
    return image


def file_thumbnail(room: QSize, key: tuple[LibraryEntry, float]) -> QImage:
    """For an entry and a pixel ratio."""
    with suppress(FileError):
        if scenario := cover(key[0].path):
            return thumbnail(scenario, room, key[1])
    return QImage()
