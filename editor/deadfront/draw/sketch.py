"""A sketch is a picture as plain data: shapes and words from back to front, in the paints of `palette`."""

from collections.abc import Iterable
from typing import NamedTuple

from deadfront.draw.outline import Outline, rectangle
from deadfront.draw.text import bold_width


class Shape(NamedTuple):
    outline: Outline
    fill: str | None = None
    line: str | None = None
    width: float = 1
    dashes: tuple[float, ...] = ()  # lengths on and off
    blunt: bool = False  # its lines end square, as they must where they meet the next hex


class Words(NamedTuple):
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

    def fitted(self, room: float) -> "Words":
        return self._replace(size=self.size * room / self.width) if self.width > room else self


Sketch = tuple[Shape | Words, ...]


def moved(
    sketch: Iterable[Shape | Words], to: complex = 0, by: complex = 1, mirrored: bool = False
) -> Sketch:
    """As `Outline.moved`. Words stay upright."""
    scale = abs(by)
    return tuple(
        Words(part.text, part.at * by + to, part.size * scale, part.fill)
        if isinstance(part, Words)
        else Shape(
            part.outline.moved(to, by, mirrored),
            part.fill,
            part.line,
            part.width * scale,
            tuple(length * scale for length in part.dashes),
            part.blunt,
        )
        for part in sketch
    )


def plate(words: Words, fill: str = "paper", edge: str | None = "ink") -> Sketch:
    """Words on a small plate of their own."""
    width, height = words.width + words.size * 0.7, words.size * 1.3
    corner = words.at - complex(width, height) / 2
    return Shape(rectangle(corner.real, corner.imag, width, height, height / 4), fill, edge, 0.7), words
