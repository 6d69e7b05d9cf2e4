"""Puts art on a QPainter: as vectors on paper, and as cached sprites of the same vectors on pixels."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from deadfront.draw.art import GRAIN, UNITS, Art, Placed
from deadfront.draw.fonts import font
from deadfront.draw.outline import Outline
from deadfront.draw.sketch import Shape, Words

_STEP = 1 / (UNITS * GRAIN)
_WIDEST_SPRITE = 400  # pixels across a hex; closer up, few hexes show
_SPRITE_BYTES = 24 << 20  # for each scale

# A QPainterPath fills in caches of its own as it is drawn, so threads take turns with them.
_drawing = Lock()


class _Path(NamedTuple):
    pen: QPen
    brush: QBrush
    path: QPainterPath


class _Text(NamedTuple):
    pen: QPen
    font: QFont
    start: QPointF
    text: str


def paint(painter: QPainter, scene: Iterable[Placed]) -> None:
    """Uses sprites where the painter's device and transform allow."""
    device = painter.deviceTransform()
    scale = device.m11()
    upright = not device.isRotating() and abs(device.m22() - scale) < 1e-6
    if painter.paintEngine().type() != QPaintEngine.Type.Raster or not (
        upright and 0 < scale < _WIDEST_SPRITE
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


def paint_vectors(painter: QPainter, scene: Iterable[Placed]) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    world, for_pdf = painter.worldTransform(), painter.paintEngine().type() == QPaintEngine.Type.Pdf
    for placed in scene:
        _draw(painter, placed, world, for_pdf)
    painter.restore()


class _Sprites(dict[Art, tuple[QImage, int, int]]):
    """Each art's picture at one scale, and where its corner lies."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._bytes = 0

    def __missing__(self, art: Art) -> tuple[QImage, int, int]:
        if self._bytes > _SPRITE_BYTES:
            self.clear()
            self._bytes = 0
        zoom = QTransform.fromScale(self._scale, self._scale)
        box = zoom.mapRect(QRectF(*art.bounds)).toAlignedRect().adjusted(-1, -1, 1, 1)
        image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw(painter, Placed(art), zoom * QTransform.fromTranslate(-box.x(), -box.y()))
        self._bytes += image.sizeInBytes()
        self[art] = sprite = image, box.x(), box.y()
        return sprite


_sprites_at = lru_cache(maxsize=3)(_Sprites)


def _draw(painter: QPainter, placed: Placed, world: QTransform, for_pdf: bool = False) -> None:
    painter.setWorldTransform(QTransform(_STEP, 0, 0, _STEP, placed.x, placed.y) * world)
    with _drawing:
        for step in _steps(placed.art, for_pdf):
            painter.setPen(step.pen)
            if isinstance(step, _Path):
                painter.setBrush(step.brush)
                painter.drawPath(step.path)
            else:
                painter.setFont(step.font)
                painter.drawText(step.start, step.text)


@lru_cache(maxsize=2048)
def _steps(art: Art, for_pdf: bool) -> list[_Path | _Text]:
    return [_text(part) if isinstance(part, Words) else _shape(part, for_pdf) for part in art.parts]


def _text(words: Words) -> _Text:
    face = _font(round(words.size * GRAIN))
    width = QFontMetricsF(face).horizontalAdvance(words.text)  # kerned, as `words.width` is not
    start = QPointF(words.at.real * GRAIN - width / 2, words.baseline * GRAIN)
    return _Text(_pen(words.fill), face, start, words.text)


def _shape(shape: Shape, for_pdf: bool) -> _Path:
    if shape.line:
        pen = _pen(shape.line, round(shape.width * GRAIN), shape.dashes, shape.blunt)
    else:
        pen = _dry_pen() if for_pdf else QPen(Qt.PenStyle.NoPen)
    return _Path(pen, _brush(shape.fill), _path(shape.outline))


@cache
def _dry_pen() -> QPen:
    """It starts in a gap that never ends. With no pen, Qt would write a path's numbers to nine places."""
    pen = QPen(_pen("#000000", blunt=True))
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
def _pen(colour: str, width: int = 1, dashes: tuple[float, ...] = (), blunt: bool = False) -> QPen:
    cap = Qt.PenCapStyle.FlatCap if blunt else Qt.PenCapStyle.RoundCap
    pen = QPen(_brush(colour), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern([length * GRAIN / width for length in dashes])
    return pen


def _path(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for step, values in outline.commands(GRAIN):
        _ADD[step](path, *values)
    return path


_ADD: dict[str, Callable[..., None]] = {
    "M": QPainterPath.moveTo,
    "L": QPainterPath.lineTo,
    "C": QPainterPath.cubicTo,
    "Z": QPainterPath.closeSubpath,
}
