"""What only a game draws over the board."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.draw.art import Art
from deadfront.draw.painting import paint_art
from deadfront.draw.previews import paint_dice
from deadfront.gui.canvas.marks import SHADOW, WHITE

_DIE = 0.5


class Trail(NamedTuple):
    """The way that a unit would go, from the edge of its counter."""

    places: tuple[Hex, ...]

    def _line(self) -> QPolygonF:
        first, second, *rest = (QPointF(*plane.centre(place)) for place in self.places)
        return QPolygonF([QLineF(first, second).pointAt(0.4 / QLineF(first, second).length()), second, *rest])

    def bounds(self) -> QRectF:
        return self._line().boundingRect().adjusted(-0.1, -0.1, 0.1, 0.1)

    def paint(self, painter: QPainter) -> None:
        for colour, width in ((SHADOW, 0.1), (WHITE, 0.06)):
            painter.setPen(
                QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            )
            painter.drawPolyline(self._line())


class Roll(NamedTuple):
    """Dice, thrown on the board."""

    at: plane.Point
    dice: tuple[str, ...]

    def bounds(self) -> QRectF:
        width = _DIE * len(self.dice) + 0.16
        return QRectF(self.at[0] - width / 2, self.at[1] - _DIE * 0.66, width, _DIE * 1.32)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(16, 20, 12, 170))
        painter.drawRoundedRect(self.bounds(), 0.12, 0.12)
        paint_dice(painter, self.bounds().adjusted(0.08, 0, 0, 0), self.dice, _DIE, tilt=7)


class LooseCounter(NamedTuple):
    """A unit on its way, or falling."""

    art: Art
    at: plane.Point
    tilt: float = 0.0  # degrees
    opacity: float = 1.0

    def bounds(self) -> QRectF:
        return QRectF(self.at[0] - 0.7, self.at[1] - 0.7, 1.4, 1.4)

    def paint(self, painter: QPainter) -> None:
        painter.setOpacity(self.opacity)
        paint_art(painter, self.art, self.at, tilt=self.tilt)
        painter.setOpacity(1)
