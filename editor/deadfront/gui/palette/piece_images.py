"""The palette's pictures."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QImage, QPainter

from deadfront.board.layout import Face
from deadfront.draw import previews
from deadfront.gui.scheduling.image_cache import ImageCache
from deadfront.pieces.undead import HOUSE_UNDEAD, UndeadRules
from deadfront.pieces.values import Layer
from deadfront.scenario.cells import Unit
from deadfront.scenario.placing import Stamp

_MAX_CACHED = 1000
_COUNTER_SIZE, _UNDEAD_SIZE = 1.5, 1.22  # a counter leaves room around it that the palette has no use for


class _ImageKey(NamedTuple):
    stamp: Stamp
    face: Face
    undead: UndeadRules
    pixels: int


class PieceImages(ImageCache[_ImageKey]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(_draw, _MAX_CACHED, parent)
        self.face = Face.COUNTRYSIDE
        self.undead = HOUSE_UNDEAD

    def paint(self, painter: QPainter, square: QRect, stamp: Stamp) -> None:
        """Paints nothing if the picture is not ready; `drawn` tells when to try again."""
        pixels = round(square.width() * painter.device().devicePixelRatioF())
        if image := self.get(
            _ImageKey(stamp, self.face, self.undead if stamp.role else HOUSE_UNDEAD, pixels)
        ):
            painter.drawImage(square, image)


def _draw(key: _ImageKey) -> QImage:
    return previews.preview_image(partial(_paint, key.stamp, key.face, key.undead), key.pixels)


def _paint(stamp: Stamp, face: Face, undead: UndeadRules, painter: QPainter) -> None:
    piece = stamp.kind
    if piece and piece.layer is Layer.UNIT:
        size = _UNDEAD_SIZE if stamp.role else _COUNTER_SIZE
        painter.scale(size, size)
        previews.paint_unit(painter, Unit(piece.id, role=stamp.role).under(undead), piece.nation)
    elif piece:
        previews.paint_piece(painter, piece, face=face)
    elif stamp.role:
        painter.scale(0.85, 0.85)
        previews.paint_role(painter, stamp.role)
