"""Finds each label a place at its hex, clear of units and other labels.

One that is long, or has no such place, becomes a note: a number on the map, and its text in a list.
"""

from functools import cache, lru_cache
from itertools import product
from textwrap import wrap
from typing import NamedTuple

from PySide6.QtCore import QRectF

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD, Board
from deadfront.caching import cache_by_identity, cache_by_language
from deadfront.draw.arrivals import arrivals_art
from deadfront.draw.art import Art, PlacedArt
from deadfront.draw.cells import cell_art
from deadfront.draw.counters import unit_art
from deadfront.draw.ground import HexGround
from deadfront.draw.outline import rectangle
from deadfront.draw.rects import hex_rect, hexes_touching
from deadfront.draw.sketch import Shape, TextShape
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.draw.text import printable
from deadfront.draw.zones import ending_tags, zone_art
from deadfront.scenario.cells import EMPTY, Arrival, Cell, Label, Unit
from deadfront.scenario.model import Scenario

_MAX_LINES, _MAX_WIDTH = 4, 2.6
_ATTEMPTS = ((26, False), (12, False), (26, True), (12, True))  # letters a line, and whether beside its hex
_GAP = 0.02
_BELOW_LETTERS = 0.15  # the frame's small letters reach this far between the hexes
_PREFERENCE = 0.008  # of two places that hide nearly as little, the earlier wins
_NUMBER_OFFSETS = ((0, 0), (0.26, -0.362), (-0.26, -0.362), (0, -0.362))  # the last three clear any counter


class MapNote(NamedTuple):
    number: int
    place: Hex
    text: str


class LabelLayout(NamedTuple):
    art: tuple[PlacedArt, ...]
    notes: tuple[MapNote, ...]


class _Surroundings(tuple[tuple[Hex, Cell], ...]):
    """A labelled hex, then its neighbours."""

    def __hash__(self) -> int:
        """Every edit looks each one up, and whole cells are slow to hash."""
        return hash((self[0][0], *(cell.families for _, cell in self)))


def notes(scenario: Scenario) -> list[MapNote]:
    """In reading order. Whatever prints the map prints these."""
    return list(lay_out_labels(scenario, False).notes)


@cache_by_identity
def lay_out_labels(scenario: Scenario, ink_saver: bool = False) -> LabelLayout:
    board, cells = scenario.board, scenario.cells
    tags: dict[Hex, tuple[Art, ...]] = {
        place: (zone_art("zone-sudden-death-tag", death.side),)
        for death in scenario.sudden_death
        for place in death.hexes
    }
    for place, tag in ending_tags(scenario):
        tags[place] = (*tags.get(place, ()), tag)

    def hidden(label: PlacedArt) -> float:
        """How much it covers of counters and of the endings' tags."""
        rect, near = _footprint(board, label)
        return sum(
            _overlap(rect, protected)
            for at in near
            if (cell := cells.get(at, EMPTY)).all_units or at in tags
            for protected in _protected(at, cell.unit, cell.arrivals, tags.get(at, ()))
            if rect.intersects(protected)
        )

    def place_label(around: _Surroundings, taken: list[QRectF]) -> PlacedArt | None:
        choices = (each for attempt in _ATTEMPTS for each in _choices(board, around, ink_saver, *attempt))
        return next(
            (each for each in choices if not (any(map(each.bounds.intersects, taken)) or hidden(each))), None
        )

    labelled = {
        place: _Surroundings(
            (near, cells[near]) for near in (place, *board.neighbours[place]) if near in cells
        )
        for place in sorted(place for place, cell in cells.items() if cell.labels and _text(cell.labels))
    }
    listed: list[MapNote] = []
    while True:
        # Numbers go first, since each has only its own hex. A new one may take a label's place.
        placed = [min(_number_choices(note.number, labelled[note.place]), key=hidden) for note in listed]
        taken = _frame_numbers(board) + [each.bounds for each in placed]
        numbered = {note.place for note in listed}
        for place, around in labelled.items():
            if place not in numbered and (label := place_label(around, taken)):
                placed.append(label)
                taken.append(label.bounds.adjusted(-_GAP, -_GAP, _GAP, _GAP))
            else:
                numbered.add(place)
        if len(numbered) == len(listed):
            return LabelLayout(tuple(placed), tuple(listed))
        listed = [
            MapNote(number, place, _text(cells[place].labels).replace("\n", " "))
            for number, place in enumerate(sorted(numbered), 1)
        ]


@cache_by_language(512)
def _text(labels: tuple[Label, ...]) -> str:
    """Its lines, without blank ones and stray spaces."""
    lines = (" ".join(printable(line).split()) for label in labels for line in label.shown)
    return "\n".join(filter(None, lines))


@lru_cache(maxsize=1024)
def _footprint(board: Board, label: PlacedArt) -> tuple[QRectF, list[Hex]]:
    return label.bounds, hexes_touching(board, label.bounds)


@cache_by_language(1024)
def _protected(
    place: Hex, unit: Unit | None, arrivals: tuple[Arrival, ...], tags: tuple[Art, ...]
) -> list[QRectF]:
    arts = [unit and unit_art(unit, None, False), *tags]
    if arrivals:
        arts.append(arrivals_art(tuple((each, None) for each in arrivals), bool(unit), False))
    return [PlacedArt(art, *plane.centre(place)).bounds for art in arts if art]


@cache
def _frame_numbers(board: Board) -> list[QRectF]:
    """They stand in the notches at both ends of the short rows."""
    ends = [Hex(row, col) for row in range(1, board.rows, 2) for col in (-1, board.last_col + 1)]
    return [hex_rect(place, 0.16, 0.16).translated(0.22 if place.col < 0 else -0.22, 0) for place in ends]


@cache_by_language(512)
def _choices(
    board: Board, around: _Surroundings, ink_saver: bool, length: int, beside: bool
) -> list[PlacedArt]:
    """The places for a label, the best first."""
    place, cell = around[0]
    paragraphs = _text(cell.labels).split("\n")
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
        under_a_counter = (0, 0.04 - down)  # just clear of one in the row above
        steps = [(0, 0), *around_middle, (aside, 0), (-aside, 0), under_a_counter]
    (x, y), (width, height) = plane.centre(place), plane.extent(board)
    choices = [
        PlacedArt(art, min(max(x + dx, half_x), width - half_x), min(max(y + dy, low), height - low))
        for dx, dy in steps
    ]
    return _ranked(choices, around)


def _number_choices(number: int, around: _Surroundings) -> list[PlacedArt]:
    x, y = plane.centre(around[0][0])
    return _ranked([PlacedArt(number_art(number), x + dx, y + dy) for dx, dy in _NUMBER_OFFSETS], around)


def _ranked(choices: list[PlacedArt], around: _Surroundings) -> list[PlacedArt]:
    """From the one that hides least."""
    parts = [part for each in around for part in _weighted_rects(*each)]

    def cost(rank: int) -> float:
        bounds = choices[rank].bounds
        hidden = (weight * _overlap(rect, bounds) for rect, weight in parts if rect.intersects(bounds))
        return rank * _PREFERENCE + sum(hidden)

    return [choices[rank] for rank in sorted(range(len(choices)), key=cost)]


@cache_by_language(1024)
def _weighted_rects(place: Hex, cell: Cell) -> list[tuple[QRectF, int]]:
    """The parts of a hex that a label had better not hide, and how much each matters."""
    above = cell_art(cell, HexGround(), None, DEFAULT_STYLE).above
    parts = [(PlacedArt(art, *plane.centre(place)).bounds, 12) for art in above]
    if cell.terrain:  # under a counter, it is the top of the hex that shows the terrain
        parts.append(
            (hex_rect(place, 0.36, 0.36).translated(0, -0.16 if cell.unit else 0), 4 if cell.unit else 2)
        )
    return parts


def _overlap(one: QRectF, other: QRectF) -> float:
    shared = one & other
    return shared.width() * shared.height()


@lru_cache(maxsize=512)
def _label(lines: tuple[str, ...], size: float, colour: str) -> Art:
    pitch = size * 1.14
    texts = [
        TextShape(text, (index - (len(lines) - 1) / 2) * pitch * 1j, size) for index, text in enumerate(lines)
    ]
    width, height = max(each.width for each in texts) + size * 0.8, pitch * len(lines) + size * 0.3
    return Art([Shape(rectangle(-width / 2, -height / 2, width, height, 3), colour, "ink", 0.9), *texts])


@lru_cache(maxsize=256)
def number_art(number: int) -> Art:
    """Square and dark, unlike a counter's strength."""
    tag = Shape(rectangle(-9.5, -9.5, 19, 19, 2), "blue", "white", 1.4)
    return Art([tag, TextShape(str(number), 0, 12.5, "white").shrunk_to_fit(15)])
