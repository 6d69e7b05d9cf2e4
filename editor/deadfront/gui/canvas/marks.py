"""What is drawn over the board. Marks are values, so the view repaints only where they differ.

They paint in the units of `board.plane`. Their colours are for the board, which is the same in both themes.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from deadfront.board import plane
from deadfront.board.hexes import DIRECTIONS, Hex
from deadfront.draw.fonts import font

WHITE, SELECTED, GLOW, ALARM, SHADOW = "#ffffff", "#1f7cff", "#c6ff3d", "#ff3b2f", "#10140c"
_PEN_MARGIN = 0.12  # room for the widest pen


class Mark(Protocol):
    def bounds(self) -> QRectF: ...

    def paint(self, painter: QPainter) -> None: ...


def _bounding_rect(points: Iterable[plane.Point], margin: float = _PEN_MARGIN) -> QRectF:
    return _polygon(points).boundingRect().adjusted(-margin, -margin, margin, margin)


def _polygon(points: Iterable[plane.Point]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


@lru_cache(maxsize=1024)
def hexagon(place: Hex) -> QPolygonF:
    return _polygon(plane.corners(place))


@lru_cache(maxsize=64)
def _translucent(colour: str, opacity: float) -> QColor:
    translucent = QColor(colour)
    translucent.setAlphaF(opacity)
    return translucent


@lru_cache(maxsize=64)
def _pens(colour: str, width: float, cap: Qt.PenCapStyle = Qt.PenCapStyle.RoundCap) -> list[QPen]:
    """A dark line under a bright one shows on snow as well as on forest."""
    style, join = Qt.PenStyle.SolidLine, Qt.PenJoinStyle.MiterJoin
    under = _translucent(WHITE, 0.9) if colour == SELECTED else _translucent(SHADOW, 0.6)
    return [QPen(under, width + 0.035, style, cap, join), QPen(QColor(colour), width, style, cap, join)]


@lru_cache(maxsize=4096)
def _edges(place: Hex, width: float) -> dict[Hex, QLineF]:
    """By the hex beyond each. They overrun, so that lines of this width meet in sharp corners."""
    corners, over = plane.corners(place), width / 2
    lines = {place.step(each): QLineF(*corners[each], *corners[(each + 1) % 6]) for each in DIRECTIONS}
    return {near: QLineF(line.pointAt(-over), line.pointAt(1 + over)) for near, line in lines.items()}


@lru_cache(maxsize=64)
def _border(places: frozenset[Hex], width: float) -> list[QLineF]:
    return [line for place in places for near, line in _edges(place, width).items() if near not in places]


@lru_cache(maxsize=64)
def hexes_path(places: frozenset[Hex]) -> QPainterPath:
    path = QPainterPath()
    for loop in plane.outlines(places):
        path.addPolygon(_polygon(loop))
        path.closeSubpath()
    return path


class HexFill(NamedTuple):
    places: frozenset[Hex]
    colour: str
    opacity: float

    def bounds(self) -> QRectF:
        return hexes_path(self.places).boundingRect()

    def paint(self, painter: QPainter) -> None:
        # Smoothed edges would show as seams against another fill.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(hexes_path(self.places), _translucent(self.colour, self.opacity))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class SectionFill(NamedTuple):
    """A tint of the board's whole height; a light one, since it may cover all of a board."""

    left: float
    right: float
    height: float
    colour: str

    def bounds(self) -> QRectF:
        return QRectF(self.left, 0, self.right - self.left, self.height)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.bounds(), _translucent(self.colour, 0.12))


class HexOutline(NamedTuple):
    """A line around some hexes."""

    places: frozenset[Hex]
    colour: str
    width: float

    def bounds(self) -> QRectF:
        rows, cols = zip(*self.places, strict=True)
        corners = Hex(min(rows), min(cols)), Hex(max(rows), max(cols))
        return _bounding_rect(map(plane.centre, corners), plane.HEX_HEIGHT / 2 + _PEN_MARGIN)

    def paint(self, painter: QPainter) -> None:
        # Qt draws separate lines with flat ends many times faster than a path, and skips those clipped.
        for pen in _pens(self.colour, self.width, Qt.PenCapStyle.FlatCap):
            painter.setPen(pen)
            painter.drawLines(_border(self.places, pen.widthF()))


def stacked(marks: Iterable[Mark]) -> list[Mark]:
    """Fills go under lines, whichever overlay they belong to."""
    return sorted(marks, key=lambda mark: type(mark) not in (HexFill, SectionFill, Disc))


def region(places: Iterable[Hex], colour: str, opacity: float = 0.0, width: float = 0.04) -> list[Mark]:
    """Hexes tinted with a colour, with a line around them all."""
    inside = frozenset(places)
    fills = [HexFill(inside, colour, opacity)] if opacity else []
    return [*fills, HexOutline(inside, colour, width)] if inside else []


class Connector(NamedTuple):
    """A line between two counters, clear of both."""

    start: Hex
    end: Hex
    colour: str
    arrow: bool = False

    def bounds(self) -> QRectF:
        return _bounding_rect([plane.centre(self.start), plane.centre(self.end)], 0.2)

    def paint(self, painter: QPainter) -> None:
        whole = QLineF(QPointF(*plane.centre(self.start)), QPointF(*plane.centre(self.end)))
        clear = 0.36 / whole.length()
        tail, tip = whole.pointAt(clear), whole.pointAt(1 - clear)
        path = QPainterPath(tail)
        path.lineTo(tip)
        if self.arrow:
            for slant in (150, -150):
                path.moveTo(tip)
                path.lineTo(tip + QLineF.fromPolar(0.17, whole.angle() + slant).p2())
        else:
            for end in (tail, tip):
                path.addEllipse(end, 0.022, 0.022)
        for pen in _pens(self.colour, 0.04):
            painter.strokePath(path, pen)


class Lasso(NamedTuple):
    points: tuple[plane.Point, ...]

    def bounds(self) -> QRectF:
        return _bounding_rect(self.points)

    def paint(self, painter: QPainter) -> None:
        shape = _polygon(self.points)
        for colour, style in ((WHITE, Qt.PenStyle.SolidLine), (SELECTED, Qt.PenStyle.DashLine)):
            painter.setPen(QPen(QColor(colour), 0.02, style))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(shape)


class Disc(NamedTuple):
    """On the middle of a hex."""

    place: Hex
    radius: float
    colour: str
    rim: str
    opacity: float = 1.0

    def bounds(self) -> QRectF:
        return _bounding_rect([plane.centre(self.place)], self.radius + _PEN_MARGIN)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(self.rim), 0.022))
        painter.setBrush(_translucent(self.colour, self.opacity))
        painter.drawEllipse(QPointF(*plane.centre(self.place)), self.radius, self.radius)


class Tag(NamedTuple):
    """A few words on a coloured pill."""

    at: plane.Point
    text: str
    colour: str
    size: float = 0.21

    def bounds(self) -> QRectF:
        words = _text_path(self.text, self.size).boundingRect()
        return words.translated(*self.at).adjusted(-0.1, -0.08, 0.1, 0.08)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(WHITE), 0.018))
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(self.bounds().adjusted(0.03, 0.03, -0.03, -0.03), 0.07, 0.07)
        painter.fillPath(_text_path(self.text, self.size).translated(*self.at), QColor(WHITE))


class DiceCount(NamedTuple):
    """A number on a small die, in a hex's upper part."""

    place: Hex
    number: int
    colour: str

    def bounds(self) -> QRectF:
        x, y = plane.centre(self.place)
        return QRectF(x - 0.18, y - 0.5, 0.36, 0.36)

    def paint(self, painter: QPainter) -> None:
        face = self.bounds().adjusted(0.02, 0.02, -0.02, -0.02)
        painter.setPen(QPen(_translucent(SHADOW, 0.7), 0.018))
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(face, 0.07, 0.07)
        ink = SHADOW if self.colour == WHITE else WHITE
        painter.fillPath(_text_path(str(self.number), 0.26).translated(face.center()), QColor(ink))


@lru_cache(maxsize=128)
def _text_path(text: str, size: float) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font(100, bold=True), text)
    path.translate(-path.boundingRect().center())
    return QTransform.fromScale(size / 100, size / 100).map(path)
