"""What is drawn over the board. Marks are values, so the view repaints only where they differ.

They paint in the units of `board.plane`. Their colours are for the board, which is the same in both themes.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from deadfront.board import plane
from deadfront.board.hexes import Direction, Hex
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
def _pens(colour: str, width: float, under_cap: Qt.PenCapStyle = Qt.PenCapStyle.RoundCap) -> list[QPen]:
    """A dark line under a bright one shows on snow as well as on forest."""
    style, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    under = _translucent(WHITE, 0.9) if colour == SELECTED else _translucent(SHADOW, 0.6)
    return [QPen(under, width + 0.035, style, under_cap, join), QPen(QColor(colour), width, style, cap, join)]


def _stroke(painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
    for pen in _pens(colour, width):
        painter.strokePath(path, pen)


def _fill(painter: QPainter, shape: QPolygonF, colour: str, opacity: float) -> None:
    # Smoothed edges would show as seams between neighbours.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_translucent(colour, opacity))
    painter.drawPolygon(shape)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class HexFill(NamedTuple):
    place: Hex
    colour: str
    opacity: float

    def bounds(self) -> QRectF:
        return hexagon(self.place).boundingRect()

    def paint(self, painter: QPainter) -> None:
        _fill(painter, hexagon(self.place), self.colour, self.opacity)


class SectionFill(NamedTuple):
    """A captioned tint of the board's whole height; a light one, since it may cover all of a board."""

    left: float
    right: float
    height: float
    colour: str
    caption: str

    def bounds(self) -> QRectF:
        return QRectF(self.left, 0, self.right - self.left, self.height)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.bounds(), _translucent(self.colour, 0.12))
        painter.setPen(Qt.PenStyle.NoPen)
        text = text_path(self.caption, 0.17).translated(self.bounds().center().x(), 0.27)
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(text.boundingRect().adjusted(-0.08, -0.04, 0.08, 0.04), 0.06, 0.06)
        painter.fillPath(text, QColor(WHITE))


class HexOutline(NamedTuple):
    """Some of a hex's edges."""

    place: Hex
    edges: tuple[Direction, ...]
    colour: str
    width: float

    def bounds(self) -> QRectF:
        return (
            hexagon(self.place).boundingRect().adjusted(-_PEN_MARGIN, -_PEN_MARGIN, _PEN_MARGIN, _PEN_MARGIN)
        )

    def paint(self, painter: QPainter) -> None:
        # Flat ends keep the under line from cutting into the next hex's part of the outline.
        for pen in _pens(self.colour, self.width, Qt.PenCapStyle.FlatCap):
            painter.strokePath(_edges_path(self.place, self.edges), pen)


@lru_cache(maxsize=2048)
def _edges_path(place: Hex, edges: tuple[Direction, ...]) -> QPainterPath:
    corners, path = hexagon(place), QPainterPath()
    for edge in edges:
        path.moveTo(corners.at(edge))
        path.lineTo(corners.at(edge.turned(1)))
    return path


@lru_cache(maxsize=1024)
def _neighbours(place: Hex) -> list[tuple[Direction, Hex]]:
    return [(edge, place.step(edge)) for edge in Direction]


def stacked(marks: Iterable[Mark]) -> list[Mark]:
    """Fills go under lines, whichever overlay they belong to."""
    return sorted(marks, key=lambda mark: type(mark) not in (HexFill, SectionFill))


def region(places: Iterable[Hex], colour: str, opacity: float = 0.0, width: float = 0.04) -> list[Mark]:
    """Hexes tinted with a colour, with a line around them all."""
    return list(_region(frozenset(places), colour, opacity, width))


@lru_cache(maxsize=32)
def _region(inside: frozenset[Hex], colour: str, opacity: float, width: float) -> list[Mark]:
    fills: list[Mark] = [HexFill(place, colour, opacity) for place in inside if opacity]
    outlines = (
        (place, tuple(edge for edge, near in _neighbours(place) if near not in inside)) for place in inside
    )
    return fills + [HexOutline(place, edges, colour, width) for place, edges in outlines if edges]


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
        _stroke(painter, path, self.colour, 0.04)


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
        painter.fillPath(text_path(str(self.number), 0.26).translated(face.center()), QColor(ink))


@lru_cache(maxsize=128)
def text_path(text: str, size: float) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, font(100, bold=True), text)
    path.translate(-path.boundingRect().center())
    return QTransform.fromScale(size / 100, size / 100).map(path)
