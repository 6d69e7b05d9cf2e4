"""Art is a sketch in its final colours. Whoever makes it keeps it, so that it is compared by identity."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from deadfront.draw.box import Box
from deadfront.draw.sketch import Shape, Sketch, Words

if TYPE_CHECKING:
    from deadfront.draw.colours import Palette

UNITS = 100  # of a sketch, in a hex's width
GRAIN = 10  # PDF and SVG get whole numbers, this many to a unit: they are far quicker to write


class Art:
    def __init__(self, sketch: Iterable[Shape | Words], palette: "Palette", sprite: bool = True) -> None:
        """Without `sprite` it is drawn afresh each time, which suits what is long and thin."""
        self.parts: Sketch = tuple(_coloured(part, palette) for part in sketch)
        self.sprite = sprite
        self.bounds = _bounds(self.parts)  # all that it touches, in hex widths


class Placed(NamedTuple):
    art: Art
    x: float = 0
    y: float = 0

    @property
    def bounds(self) -> Box:
        return self.art.bounds.shifted(self.x, self.y)


def in_units(point: tuple[float, float]) -> complex:
    """A point of the board's plane as a point of a sketch."""
    return complex(*point) * UNITS


def _coloured(part: Shape | Words, palette: "Palette") -> Shape | Words:
    if isinstance(part, Words):
        return part._replace(fill=palette.line(part.fill, 0))
    return part._replace(
        fill=part.fill and palette.fill(part.fill), line=part.line and palette.line(part.line, part.width)
    )


def _bounds(sketch: Sketch) -> Box:
    corners = [corner / UNITS for part in sketch for corner in _corners(part)] or [0j]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _corners(part: Shape | Words) -> tuple[complex, complex]:
    if isinstance(part, Words):
        reach = complex(part.width / 2 + part.size * 0.2, part.size * 0.8)
        return part.at - reach, part.at + reach
    xs, ys = [point.real for point in part.outline.points], [point.imag for point in part.outline.points]
    reach = complex(part.width, part.width) / 2
    return complex(min(xs), min(ys)) - reach, complex(max(xs), max(ys)) + reach
