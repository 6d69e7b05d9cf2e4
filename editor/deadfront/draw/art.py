"""Art is a sketch in its final colours. Whoever makes it keeps it, so that it is compared by identity."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from deadfront.draw.colours import ColourScheme
from deadfront.draw.sketch import Shape, Sketch, TextShape

UNITS = 100  # of a sketch, in a hex's width
PRECISION = 10  # PDF and SVG get whole numbers, this many to a unit: they are far quicker to write
_PLAIN = ColourScheme()


class Art:
    def __init__(
        self, sketch: Iterable[Shape | TextShape], scheme: ColourScheme = _PLAIN, sprite: bool = True
    ) -> None:
        """Without `sprite` it is drawn afresh each time, which suits what is long and thin."""
        self.parts: Sketch = tuple(_coloured(part, scheme) for part in sketch)
        self.sprite = sprite
        self.bounds = _bounds(self.parts)  # all that it touches, in hex widths


plain_art = lru_cache(maxsize=256)(Art)  # for a sketch that is painted again and again


class PlacedArt(NamedTuple):
    art: Art
    x: float = 0
    y: float = 0

    @property
    def bounds(self) -> QRectF:
        return self.art.bounds.translated(self.x, self.y)


def to_sketch(point: tuple[float, float]) -> complex:
    """A point of the board's plane as a point of a sketch."""
    return complex(*point) * UNITS


def _coloured(part: Shape | TextShape, scheme: ColourScheme) -> Shape | TextShape:
    if isinstance(part, TextShape):
        return part._replace(fill=scheme.stroke(part.fill, 0))
    return part._replace(
        fill=part.fill and scheme.fill(part.fill),
        stroke=part.stroke and scheme.stroke(part.stroke, part.width),
    )


def _bounds(sketch: Sketch) -> QRectF:
    corners = [corner / UNITS for part in sketch for corner in _corners(part)] or [0j]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    return QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _corners(part: Shape | TextShape) -> tuple[complex, complex]:
    if isinstance(part, TextShape):
        reach = complex(part.width / 2 + part.size * 0.2, part.size * 0.7)
        return part.at - reach, part.at + reach
    xs, ys = [point.real for point in part.outline.points], [point.imag for point in part.outline.points]
    reach = complex(part.width, part.width) / 2
    return complex(min(xs), min(ys)) - reach, complex(max(xs), max(ys)) + reach
