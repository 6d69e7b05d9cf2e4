"""The palette's pictures. They are drawn a few at a time after they are asked for, so that no frame waits."""

import time
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtGui import QPainter, QPixmap

from deadfront.board.layout import Face
from deadfront.draw import previews
from deadfront.draw.style import BoardStyle
from deadfront.gui.scheduling.timers import DelayTimer
from deadfront.pieces.undead import HOUSE_UNDEAD, UndeadRules
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Unit
from deadfront.scenario.placing import Stamp

_BUDGET = 0.008  # seconds of drawing between frames
_COUNTER_SIZE, _UNDEAD_SIZE = 1.5, 1.22  # a counter leaves room around it that the palette has no use for


class _ImageKey(NamedTuple):
    stamp: Stamp
    face: Face
    undead: UndeadRules
    pixels: int


class PieceImages(QObject):
    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.face = Face.COUNTRYSIDE
        self.undead = HOUSE_UNDEAD
        self._ready: dict[_ImageKey, QPixmap] = {}
        self._waiting: dict[_ImageKey, None] = {}  # a set in order
        self._timer = DelayTimer(self, 1, self._draw_some)

    def paint(self, painter: QPainter, square: QRect, stamp: Stamp) -> None:
        """Paints nothing if the picture is not ready; `drawn` tells when to try again."""
        pixels = round(square.width() * painter.device().devicePixelRatioF())
        key = _ImageKey(stamp, self.face, self.undead if stamp.role else HOUSE_UNDEAD, pixels)
        if key in self._ready:
            painter.drawPixmap(square, self._ready[key])
        else:
            self._waiting[key] = None
            self._timer.throttle()

    def _draw_some(self) -> None:
        deadline = time.perf_counter() + _BUDGET
        for key in self._waiting:
            image = previews.preview_image(partial(_paint, key.stamp, key.face, key.undead), key.pixels)
            self._ready[key] = QPixmap.fromImage(image)
            if time.perf_counter() > deadline:
                break
        self._waiting.clear()  # those still in view will be asked for again
        self.drawn.emit()


def _paint(stamp: Stamp, face: Face, undead: UndeadRules, painter: QPainter) -> None:
    piece = stamp.kind
    if piece and piece.layer is Layer.UNIT:
        size = _UNDEAD_SIZE if stamp.role else _COUNTER_SIZE
        painter.scale(size, size)
        previews.paint_unit(
            painter, Unit(piece.id, role=stamp.role).under(undead), piece.nation, BoardStyle()
        )
    elif piece:
        previews.paint_piece(painter, piece, BoardStyle(), face=face)
    elif stamp.role:
        painter.scale(0.85, 0.85)
        previews.paint_role(painter, stamp.role, BoardStyle())
