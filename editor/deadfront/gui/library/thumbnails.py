"""Small pictures of boards, drawn off the GUI thread, and only for the files in sight."""

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from deadfront.draw.board import paint_board
from deadfront.draw.frame import board_rect
from deadfront.draw.style import BoardStyle
from deadfront.formats.errors import FileError
from deadfront.gui.library.entries import LibraryEntry, cover
from deadfront.gui.scheduling import background
from deadfront.scenario.model import Scenario

Key = tuple[LibraryEntry, float]  # and the pixel ratio

_STYLE = BoardStyle(labels=False, ranges=False)
_MAX_CACHED = 120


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


class Thumbnails(QObject):
    def __init__(self, room: QSize, parent: QObject) -> None:
        super().__init__(parent)
        self._room = room
        self._cache: OrderedDict[Key, QImage] = OrderedDict()
        self._waiting: dict[Key, Callable[[], object]] = {}
        self._drawing = False

    def get(self, entry: LibraryEntry, pixel_ratio: float, on_ready: Callable[[], object]) -> QImage | None:
        """None until it has been drawn, which `on_ready` tells of."""
        key = entry, pixel_ratio
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        self._waiting[key] = on_ready
        self._draw_next()
        return None

    def forget_waiting(self) -> None:
        """Whatever is still in sight is asked for again when it is painted."""
        self._waiting.clear()

    def _draw_next(self) -> None:
        if self._waiting and not self._drawing:
            self._drawing, key = True, next(iter(self._waiting))
            background.run(self, partial(_draw, *key, self._room), partial(self._on_drawn, key))

    def _on_drawn(self, key: Key, image: QImage) -> None:
        self._cache[key], self._drawing = image, False
        if len(self._cache) > _MAX_CACHED:
            self._cache.popitem(last=False)
        if on_ready := self._waiting.pop(key, None):
            on_ready()
        self._draw_next()


def _draw(entry: LibraryEntry, pixel_ratio: float, room: QSize) -> QImage:
    with suppress(FileError):
        if scenario := cover(entry.path):
            return thumbnail(scenario, room, pixel_ratio)
    return QImage()
