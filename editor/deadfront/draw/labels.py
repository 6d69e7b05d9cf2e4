"""Finds each label a place: near its hex, on the board, clear of the others and hiding little."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from textwrap import wrap
from typing import NamedTuple

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import OVERLORD, Board
from deadfront.draw.art import Art, Placed, in_units
from deadfront.draw.box import Box, around
from deadfront.draw.cells import cell_art
from deadfront.draw.colours import Palette
from deadfront.draw.ground import Ground
from deadfront.draw.outline import ellipse, line, rectangle
from deadfront.draw.sketch import Shape, Words
from deadfront.draw.style import DEFAULT_STYLE
from deadfront.draw.text import printable
from deadfront.scenario.cells import Cell, Label
from deadfront.scenario.model import Scenario

_LINE_LENGTH, _MOST_LINES, _WIDEST = 26, 6, 300
_GAP = 0.02
_BELOW_LETTERS = 0.15  # the frame's small letters reach this far between the hexes
_PREFERENCE = 0.008  # of two places that hide nearly as little, the earlier wins
_FURTHEST = 12  # rings of places to try, when the nearer ones are taken


class _Wish(NamedTuple):
    """A label, and what stands around it."""

    place: Hex
    plate: Art
    crowd: tuple[tuple[Hex, Cell], ...]


def labels(scenario: Scenario, ink_saver: bool) -> tuple[Placed, ...]:
    board, cells = scenario.board, scenario.cells
    size = 16 if board is OVERLORD else 13.5  # it is printed at half the scale

    def wish(place: Hex, lines: tuple[str, ...]) -> _Wish:
        crowd = tuple((near, cells[near]) for near in (place, *board.neighbours[place]) if near in cells)
        return _Wish(place, _plate(lines, size, "white" if ink_saver else "paper"), crowd)

    texts = sorted((place, _lines(cell.labels)) for place, cell in cells.items() if cell.labels)
    return _arrange(board, tuple(wish(place, lines) for place, lines in texts if lines))


@lru_cache(maxsize=512)
def _lines(given: tuple[Label, ...]) -> tuple[str, ...]:
    lines = [
        part
        for label in given
        for text in label.lines
        for part in wrap(" ".join(printable(text).split()), _LINE_LENGTH)
    ]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [lines[_MOST_LINES - 1] + "…"]
    return tuple(lines)


@lru_cache(maxsize=1024)
def _worth_seeing(place: Hex, cell: Cell) -> list[tuple[Box, int]]:
    """The parts of a hex that a label had better not hide, and how much each matters."""
    above = cell_art(cell, Ground(), None, DEFAULT_STYLE).above
    pieces = [(art.bounds.shifted(*plane.centre(place)), 12) for art in above]
    if cell.terrain is None:
        return pieces
    # Under a counter, it is the top of the hex that shows the terrain.
    return [
        *pieces,
        (_middle_of(place, 0.36).shifted(0, -0.16 if cell.unit else 0), 4 if cell.unit else 2),
    ]


@lru_cache(maxsize=16)
def _arrange(board: Board, wishes: tuple[_Wish, ...]) -> tuple[Placed, ...]:
    # The frame's numbers stand in the notches at both ends of the short rows.
    ends = [Hex(row, col) for row in range(1, board.rows, 2) for col in (-1, board.last_col + 1)]
    taken = [_middle_of(place, 0.16).shifted(0.22 if place.col < 0 else -0.22, 0) for place in ends]
    leaders, plates = [], []
    for wish in wishes:
        close = _close_spots(board, wish)
        spots = chain(close, _far_spots(board, wish))
        spot = next((spot for spot in spots if not any(map(spot.overlap, taken))), close[0])
        taken.append(spot.grown(_GAP, _GAP))
        plates.append(Placed(wish.plate, *spot.centre))
        if not spot.overlap(_middle_of(wish.place, 0.5)):
            leaders.append(Placed(_leader(plane.centre(wish.place), spot.centre)))
    return (*leaders, *plates)


def _middle_of(place: Hex, reach: float) -> Box:
    return around(plane.centre(place), reach, reach)


@lru_cache(maxsize=512)
def _close_spots(board: Board, wish: _Wish) -> list[Box]:
    """The places on and against its hex, from the one that hides least."""
    size = wish.plate.bounds
    down, aside = 0.34 + size.height / 2, max(size.width / 2 - 0.4, 0.15)
    above_or_below = ((dx, dy) for dx in (0, aside, -aside) for dy in (down, -down, down + 0.1))
    spots = [_spot(board, wish, *step) for step in ((0, 0), *above_or_below, (aside, 0), (-aside, 0))]
    near = [part for each in wish.crowd for part in _worth_seeing(*each)]

    def cost(rank: int) -> float:
        return rank * _PREFERENCE + sum(weight * box.overlap(spots[rank]) for box, weight in near)

    return [spots[rank] for rank in sorted(range(len(spots)), key=cost)]


def _far_spots(board: Board, wish: _Wish) -> Iterator[Box]:
    size = wish.plate.bounds
    for ring in range(1, _FURTHEST):
        for across, down in product(sorted(range(-ring, ring + 1), key=abs), repeat=2):
            if ring in (abs(across), abs(down)):
                yield _spot(
                    board, wish, across * (size.width / 2 + 2 * _GAP), down * (size.height + 2 * _GAP)
                )


def _spot(board: Board, wish: _Wish, dx: float, dy: float) -> Box:
    """The label moved this far from its hex's centre, and then pushed onto the board."""
    (x, y), (width, height), size = plane.centre(wish.place), plane.extent(board), wish.plate.bounds
    left = min(max(x + dx - size.width / 2, 0), width - size.width)
    top = min(max(y + dy - size.height / 2, _BELOW_LETTERS), height - _BELOW_LETTERS - size.height)
    return Box(left, top, size.width, size.height)


@lru_cache(maxsize=512)
def _plate(lines: tuple[str, ...], size: float, paint: str) -> Art:
    pitch = size * 1.14
    words = [
        Words(text, (index - (len(lines) - 1) / 2) * pitch * 1j, size).fitted(_WIDEST)
        for index, text in enumerate(lines)
    ]
    width, height = max(each.width for each in words) + size * 0.8, pitch * len(lines) + size * 0.3
    return Art(
        [Shape(rectangle(-width / 2, -height / 2, width, height, 3), paint, "ink", 0.9), *words], Palette()
    )


@lru_cache(maxsize=512)
def _leader(start: plane.Point, end: plane.Point) -> Art:
    """Ties a label that had to go elsewhere to the rim of its hex."""
    way = in_units(end) - in_units(start)
    rim = in_units(start) + way / abs(way) * 36
    return Art(
        [Shape(line([rim, in_units(end)]), None, "ink", 1.4), Shape(ellipse(rim.real, rim.imag, 2.6), "ink")],
        Palette(),
        sprite=False,
    )
