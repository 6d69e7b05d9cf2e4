"""The notes of a map, as art to go under its picture."""

from textwrap import wrap

from PySide6.QtCore import QRectF

from deadfront.draw.art import UNITS, Art, PlacedArt
from deadfront.draw.labels import notes, number_art
from deadfront.draw.outline import rectangle
from deadfront.draw.sketch import Shape, TextShape
from deadfront.i18n import tr
from deadfront.scenario.model import Scenario

_TEXT_SIZE, _PITCH = 17, 0.27


def note_list(scenario: Scenario, below: QRectF) -> list[PlacedArt]:
    """A white panel and then what is on it, or nothing if there are no notes."""
    rows: list[PlacedArt] = []
    left, y = below.left() + 0.65, below.bottom() + _PITCH
    for number, place, text in notes(scenario):
        rows.append(PlacedArt(number_art(number), left - 0.22, y))
        note = tr("{hex}: {text}", hex=scenario.board.name(place), text=text)
        for line in _wrapped(note, (below.right() - left - 0.3) * UNITS):
            rows.append(PlacedArt(Art([line], sprite=False), left + line.width / UNITS / 2, y))
            y += _PITCH
    panel = rectangle(0, 0, below.width() * UNITS, (y - below.bottom()) * UNITS)
    background = Art([Shape(panel, "white", width=0)], sprite=False)
    return [PlacedArt(background, below.left(), below.bottom()), *rows] if rows else []


def _wrapped(text: str, width: float) -> list[TextShape]:
    """In the longest lines that fit."""
    length = len(text)
    while True:
        lines = [TextShape(line, 0, _TEXT_SIZE) for line in wrap(text, length)]
        widest = max(line.width for line in lines)
        if widest <= width:
            return lines
        length = max(int(length * width / widest), 1)
