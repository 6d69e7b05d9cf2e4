"""Finds each label a place at its hex, clear of units and other labels.

One that is long, or has no such place, becomes a note: a number on the map, and its text in a list.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from textwrap import wrap
from typing import NamedTuple

from PySide6.QtCore import QRectF

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD, Board
from deadfront.draw.art import UNITS, Art, PlacedArt, rect_around
from deadfront.draw.cells import cell_art
from deadfront.draw.colours import ColourScheme
from deadfront.draw.counters import unit_art
from deadfront.draw.ground import HexGround
from deadfront.draw.outline import rectangle
from deadfront.draw.sketch import Shape, TextShape
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.draw.text import printable
from deadfront.draw.zones import zone_art
from deadfront.scenario.cells import Cell, Label
from deadfront.scenario.model import Scenario

_MAX_LINES, _MAX_WIDTH = 4, 2.6
_ATTEMPTS = ((26, False), (12, False), (26, True), (12, True))  # letters a line, and whether beside its hex
_GAP = 0.02
_BELOW_LETTERS = 0.15  # the frame's small letters reach this far between the hexes
_PREFERENCE = 0.008  # of two places that hide nearly as little, the earlier wins
_NUMBER_OFFSETS = ((0, 0), (0.26, -0.362), (-0.26, -0.362), (0, -0.362))  # the last three clear any counter
_LIST_SIZE, _LIST_PITCH = 17, 0.27


class Note(NamedTuple):
    number: int
    place: Hex
    text: str


class LabelLayout(NamedTuple):
    art: tuple[PlacedArt, ...]
    notes: tuple[Note, ...]


class _Surroundings(NamedTuple):
    """All that decides where a hex's label may go."""

    place: Hex
    labels: tuple[Label, ...]
    neighbours: tuple[tuple[Hex, Cell], ...]  # with the hex itself
    protected: tuple[PlacedArt, ...]  # the counters and sudden-death tags, as far as a label reaches


def notes(scenario: Scenario) -> list[Note]:
    """In reading order. Whatever prints the map prints these."""
    return list(lay_out_labels(scenario).notes)


def lay_out_labels(scenario: Scenario, ink_saver: bool = False) -> LabelLayout:
    board, cells = scenario.board, scenario.cells

    sudden_death = {place: death.side for death in scenario.sudden_death for place in death.hexes}

    def protected(place: Hex) -> Iterator[PlacedArt]:
        if unit := scenario.units.get(place):
            yield PlacedArt(unit_art(unit, None, False), *plane.centre(place))
        if place in sudden_death:
            yield PlacedArt(zone_art("zone-sudden-death-tag", sudden_death[place]), *plane.centre(place))

    def surroundings(place: Hex) -> _Surroundings:
        return _Surroundings(
            place,
            cells[place].labels,
            tuple((near, cells[near]) for near in (place, *board.neighbours[place]) if near in cells),
            tuple(art for near in _in_reach(board, place) for art in protected(near)),
        )

    labelled = sorted(place for place, cell in cells.items() if cell.labels and _text(cell.labels))
    return _arrange(board, tuple(map(surroundings, labelled)), ink_saver)


def note_list(scenario: Scenario, below: QRectF) -> list[PlacedArt]:
    """The notes on a panel under a picture of the board, from its background on; or nothing."""
    rows: list[PlacedArt] = []
    left, y = below.left() + 0.65, below.bottom() + _LIST_PITCH
    for number, place, text in notes(scenario):
        rows.append(PlacedArt(number_art(number), left - 0.22, y))
        for line in _wrapped(f"{scenario.board.name(place)}: {text}", (below.right() - left - 0.3) * UNITS):
            rows.append(
                PlacedArt(Art([line], ColourScheme(), sprite=False), left + line.width / UNITS / 2, y)
            )
            y += _LIST_PITCH
    panel = rectangle(0, 0, below.width() * UNITS, (y - below.bottom()) * UNITS)
    background = Art([Shape(panel, "white", width=0)], ColourScheme(), sprite=False)
    return [PlacedArt(background, below.left(), below.bottom()), *rows] if rows else []


def _wrapped(text: str, width: float) -> list[TextShape]:
    """In the longest lines that fit."""
    length = len(text)
    while True:
        lines = [TextShape(line, 0, _LIST_SIZE) for line in wrap(text, length)]
        widest = max(line.width for line in lines)
        if widest <= width:
            return lines
        length = max(int(length * width / widest), 1)


@lru_cache(maxsize=1024)
def _in_reach(board: Board, place: Hex) -> list[Hex]:
    return [near for near in (place, *board.within(place, 4)) if abs(near.row - place.row) <= 2]


@lru_cache(maxsize=512)
def _text(labels: tuple[Label, ...]) -> str:
    """Its lines, without blank ones and stray spaces."""
    lines = (" ".join(printable(line).split()) for label in labels for line in label.lines)
    return "\n".join(filter(None, lines))


@lru_cache(maxsize=16)
def _arrange(board: Board, labelled: tuple[_Surroundings, ...], ink_saver: bool) -> LabelLayout:
    # The frame's numbers stand in the notches at both ends of the short rows.
    ends = [Hex(row, col) for row in range(1, board.rows, 2) for col in (-1, board.last_col + 1)]
    frame = [_middle_of(place, 0.16).translated(0.22 if place.col < 0 else -0.22, 0) for place in ends]
    numbered: list[_Surroundings] = []
    while True:
        # Numbers go first, since each has only its own hex.
        placed = [_place_number(number, each) for number, each in enumerate(numbered, 1)]
        taken = frame + [each.bounds for each in placed]
        no_room = []
        for each in labelled:
            if each not in numbered:
                choices = (c for attempt in _ATTEMPTS for c in _choices(board, each, ink_saver, *attempt))
                if label := next((c for c in choices if not any(map(c.bounds.intersects, taken))), None):
                    placed.append(label)
                    taken.append(label.bounds.adjusted(-_GAP, -_GAP, _GAP, _GAP))
                else:
                    no_room.append(each)
        if not no_room:
            texts = ((each.place, _text(each.labels).replace("\n", " ")) for each in numbered)
            return LabelLayout(tuple(placed), tuple(Note(n, *text) for n, text in enumerate(texts, 1)))
        numbered = sorted(numbered + no_room, key=lambda each: each.place)


@lru_cache(maxsize=512)
def _choices(
    board: Board, around: _Surroundings, ink_saver: bool, length: int, beside: bool
) -> list[PlacedArt]:
    """The places where a label hides no unit, the best first."""
    paragraphs = _text(around.labels).split("\n")
    lines = tuple(
        line
        for text in paragraphs
        for line in wrap(text, length, break_long_words=False, break_on_hyphens=False)
    )
    if len(lines) > _MAX_LINES:
        return []
    size = 16 if board is OVERLORD else 13.5  # it is printed at half the scale
    art = _label(lines, size, "white" if ink_saver else "paper")
    if art.bounds.width() > _MAX_WIDTH:
        return []
    half_x, half_y = art.bounds.width() / 2, art.bounds.height() / 2
    down, aside, low = 0.35 + half_y, max(half_x - 0.4, 0.15), half_y + _BELOW_LETTERS
    if beside:
        steps = [(0.36 + half_x, 0.0), (-0.36 - half_x, 0.0)]
    else:
        around_middle = product((0, aside, -aside), (down, -down, down + 0.1, 0.2 - down))
        steps = [(0, 0), *around_middle, (aside, 0), (-aside, 0)]
    (x, y), (width, height) = plane.centre(around.place), plane.extent(board)
    choices = [
        PlacedArt(art, min(max(x + dx, half_x), width - half_x), min(max(y + dy, low), height - low))
        for dx, dy in steps
    ]
    protected = [each.bounds for each in around.protected]
    return _ranked([each for each in choices if not any(map(each.bounds.intersects, protected))], around)


def _place_number(number: int, around: _Surroundings) -> PlacedArt:
    x, y = plane.centre(around.place)
    protected = [each.bounds for each in around.protected]
    choices = _ranked([PlacedArt(number_art(number), x + dx, y + dy) for dx, dy in _NUMBER_OFFSETS], around)
    return min(choices, key=lambda each: sum(_overlap(each.bounds, rect) for rect in protected))


def _ranked(choices: list[PlacedArt], around: _Surroundings) -> list[PlacedArt]:
    """From the one that hides least."""
    parts = [part for each in around.neighbours for part in _worth_seeing(*each)]

    def cost(rank: int) -> float:
        bounds = choices[rank].bounds
        hidden = (weight * _overlap(rect, bounds) for rect, weight in parts if rect.intersects(bounds))
        return rank * _PREFERENCE + sum(hidden)

    return [choices[rank] for rank in sorted(range(len(choices)), key=cost)]


@lru_cache(maxsize=1024)
def _worth_seeing(place: Hex, cell: Cell) -> list[tuple[QRectF, int]]:
    """The parts of a hex that a label had better not hide, and how much each matters."""
    above = cell_art(cell, HexGround(), None, DEFAULT_STYLE).above
    parts = [(PlacedArt(art, *plane.centre(place)).bounds, 12) for art in above]
    if cell.terrain:  # under a counter, it is the top of the hex that shows the terrain
        parts.append(
            (_middle_of(place, 0.36).translated(0, -0.16 if cell.unit else 0), 4 if cell.unit else 2)
        )
    return parts


def _overlap(one: QRectF, other: QRectF) -> float:
    shared = one & other
    return shared.width() * shared.height()


def _middle_of(place: Hex, reach: float) -> QRectF:
    return rect_around(plane.centre(place), reach, reach)


@lru_cache(maxsize=512)
def _label(lines: tuple[str, ...], size: float, colour: str) -> Art:
    pitch = size * 1.14
    texts = [
        TextShape(text, (index - (len(lines) - 1) / 2) * pitch * 1j, size) for index, text in enumerate(lines)
    ]
    width, height = max(each.width for each in texts) + size * 0.8, pitch * len(lines) + size * 0.3
    return Art(
        [Shape(rectangle(-width / 2, -height / 2, width, height, 3), colour, "ink", 0.9), *texts],
        ColourScheme(),
    )


@lru_cache(maxsize=256)
def number_art(number: int) -> Art:
    """Square and dark, unlike a counter's strength."""
    tag = Shape(rectangle(-9.5, -9.5, 19, 19, 2), "blue", "white", 1.4)
    return Art([tag, TextShape(str(number), 0, 12.5, "white").fitted(15)], ColourScheme())
