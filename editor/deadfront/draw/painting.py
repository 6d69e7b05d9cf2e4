"""Puts art on a QPainter: as vectors on paper, and as cached sprites of the same vectors on pixels."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from deadfront.board.plane import Point
from deadfront.draw.art import PRECISION, UNITS, Art, PlacedArt
from deadfront.draw.fonts import font
from deadfront.draw.outline import Outline
from deadfront.draw.sketch import Shape, TextShape

_STEP = 1 / (UNITS * PRECISION)
_MAX_SPRITE_SCALE = 400  # pixels across a hex; closer up, few hexes show
_SPRITE_BYTES = 24 << 20  # for each scale

# A QPainterPath fills in caches of its own as it is drawn, so threads take turns with them.
_path_lock = Lock()


class _DrawPath(NamedTuple):
    pen: QPen
    brush: QBrush
    path: QPainterPath


class _DrawText(NamedTuple):
    pen: QPen
    font: QFont
    start: QPointF
    text: str


def paint(painter: QPainter, scene: Iterable[PlacedArt]) -> None:
    """Uses sprites where the painter's device and transform allow."""
    device = painter.deviceTransform()
    scale = device.m11()
    upright = not device.isRotating() and abs(device.m22() - scale) < 1e-6
    if painter.paintEngine().type() != QPaintEngine.Type.Raster or not (
        upright and 0 < scale < _MAX_SPRITE_SCALE
    ):
        paint_vectors(painter, scene)
        return
    world, left, top = painter.worldTransform(), device.dx(), device.dy()
    pixels = device.inverted()[0] * world
    sprites = _sprites_at(round(scale, 4))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setWorldTransform(pixels)
    for placed in scene:
        art, x, y = placed
        if art.sprite:
            image, dx, dy = sprites[art]
            # Nudged off the halves, so that float noise cannot round one hex two ways.
            painter.drawImage(
                QPoint(round(left + x * scale + 0.003) + dx, round(top + y * scale + 0.003) + dy), image
            )
        else:
            _draw(painter, placed, world)
            painter.setWorldTransform(pixels)
    painter.restore()


def paint_vectors(painter: QPainter, scene: Iterable[PlacedArt]) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    world, for_pdf = painter.worldTransform(), painter.paintEngine().type() == QPaintEngine.Type.Pdf
    for placed in scene:
        _draw(painter, placed, world, for_pdf)
    painter.restore()


def paint_art(painter: QPainter, art: Art, at: Point = (0, 0), zoom: float = 1, tilt: float = 0) -> None:
    """As vectors, enlarged and turned by so many degrees about its origin."""
    painter.save()
    painter.setTransform(QTransform.fromTranslate(*at).rotate(tilt).scale(zoom, zoom), combine=True)
    paint_vectors(painter, [PlacedArt(art)])
    painter.restore()


class _SpriteCache(dict[Art, tuple[QImage, int, int]]):
    """Each art's picture at one scale, and where its corner lies."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._bytes = 0

    def __missing__(self, art: Art) -> tuple[QImage, int, int]:
        if self._bytes > _SPRITE_BYTES:
            self.clear()
            self._bytes = 0
        zoom = QTransform.fromScale(self._scale, self._scale)
        box = zoom.mapRect(art.bounds).toAlignedRect().adjusted(-1, -1, 1, 1)
        image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw(painter, PlacedArt(art), zoom * QTransform.fromTranslate(-box.x(), -box.y()))
        self._bytes += image.sizeInBytes()
        self[art] = sprite = image, box.x(), box.y()
        return sprite


_sprites_at = lru_cache(maxsize=3)(_SpriteCache)


def _draw(painter: QPainter, placed: PlacedArt, world: QTransform, for_pdf: bool = False) -> None:
    painter.setWorldTransform(QTransform(_STEP, 0, 0, _STEP, placed.x, placed.y) * world)
    with _path_lock:
        for step in _draw_calls(placed.art, for_pdf):
            painter.setPen(step.pen)
            if isinstance(step, _DrawPath):
                painter.setBrush(step.brush)
                painter.drawPath(step.path)
            else:
                painter.setFont(step.font)
                painter.drawText(step.start, step.text)


@lru_cache(maxsize=2048)
def _draw_calls(art: Art, for_pdf: bool) -> list[_DrawPath | _DrawText]:
    return [_text(part) if isinstance(part, TextShape) else _shape(part, for_pdf) for part in art.parts]


def _text(text: TextShape) -> _DrawText:
    face = _font(round(text.size * PRECISION))
    start = QPointF((text.at.real - text.width / 2) * PRECISION, text.baseline * PRECISION)
    return _DrawText(_pen(text.fill), face, start, text.text)


def _shape(shape: Shape, for_pdf: bool) -> _DrawPath:
    if shape.stroke:
        pen = _pen(shape.stroke, round(shape.width * PRECISION), shape.dashes, shape.flat_cap)
    else:
        pen = _invisible_pen() if for_pdf else QPen(Qt.PenStyle.NoPen)
    return _DrawPath(pen, _brush(shape.fill), _path(shape.outline))


@cache
def _invisible_pen() -> QPen:
    """It starts in a gap that never ends. With no pen, Qt would write a path's numbers to nine places."""
    pen = QPen(_pen("#000000", flat_cap=True))
    pen.setDashPattern([1, 999_999])
    pen.setDashOffset(2)
    return pen


@lru_cache(maxsize=256)
def _font(size: int) -> QFont:
    return font(size, bold=True)


@lru_cache(maxsize=1024)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()


@lru_cache(maxsize=1024)
def _pen(colour: str, width: int = 1, dashes: tuple[float, ...] = (), flat_cap: bool = False) -> QPen:
    cap = Qt.PenCapStyle.FlatCap if flat_cap else Qt.PenCapStyle.RoundCap
    pen = QPen(_brush(colour), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern([length * PRECISION / width for length in dashes])
    return pen


def _path(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for step, values in outline.commands(PRECISION):
        _ADD[step](path, *values)
    return path


_ADD: dict[str, Callable[..., None]] = {
    "M": QPainterPath.moveTo,
    "L": QPainterPath.lineTo,
    "C": QPainterPath.cubicTo,
    "Z": QPainterPath.closeSubpath,
}
