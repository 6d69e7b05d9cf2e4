"""A sketch is a picture as plain data: shapes and text from back to front, in the names of `colours`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from deadfront.draw.fonts import bold_width
from deadfront.draw.outline import Outline, rectangle


class Shape(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    dashes: tuple[float, ...] = ()  # lengths on and off
    flat_cap: bool = False  # its lines end square, as they must where they meet the next hex


class TextShape(NamedTuple):
    """One line of bold text, centred on a point."""

    text: str
    at: complex
    size: float
    fill: str = "ink"

    @property
    def width(self) -> float:
        return bold_width(self.text) * self.size

    @property
    def baseline(self) -> float:
        return self.at.imag + self.size * 0.364  # half the height of a capital

    def shrunk_to_fit(self, room: float) -> "TextShape":
        return self._replace(size=self.size * room / self.width) if self.width > room else self


Sketch = tuple[Shape | TextShape, ...]


def transformed(
    sketch: Iterable[Shape | TextShape], to: complex = 0, by: complex = 1, mirrored: bool = False
) -> Sketch:
    """As `Outline.moved`. Text stays upright."""
    scale = abs(by)
    return tuple(
        TextShape(part.text, part.at * by + to, part.size * scale, part.fill)
        if isinstance(part, TextShape)
        else Shape(
            part.outline.transformed(to, by, mirrored),
            part.fill,
            part.stroke,
            part.width * scale,
            tuple(length * scale for length in part.dashes),
            part.flat_cap,
        )
        for part in sketch
    )


def with_colours(sketch: Sketch, change: Callable[[str], str]) -> Sketch:
    return tuple(
        part._replace(fill=change(part.fill))
        if isinstance(part, TextShape)
        else part._replace(fill=part.fill and change(part.fill), stroke=part.stroke and change(part.stroke))
        for part in sketch
    )


def boxed_text(text: TextShape, fill: str = "paper", edge: str | None = "ink") -> Sketch:
    """Text in a small rounded box."""
    width, height = text.width + text.size * 0.7, text.size * 1.3
    corner = text.at - complex(width, height) / 2
    return Shape(rectangle(corner.real, corner.imag, width, height, height / 4), fill, edge, 0.7), text
