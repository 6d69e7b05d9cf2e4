"""Finds each label a place: near its hex, on the board, clear of the others and hiding little."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import chain
from textwrap import wrap

from PySide6.QtCore import QRectF

from deadfront.board import plane
from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.draw.art import Art, Placed, in_units, on_hex
from deadfront.draw.cells import cell_art
from deadfront.draw.fonts import printable
from deadfront.draw.ground import Ground
from deadfront.draw.outline import ellipse, line, rectangle
from deadfront.draw.palette import Palette
from deadfront.draw.sketch import Shape, Words
from deadfront.draw.style import USUAL
from deadfront.scenario.cells import Cell, Label
from deadfront.scenario.model import Scenario

_LINE_LENGTH, _MOST_LINES, _WIDEST = 26, 6, 300
_GAP = 0.02
_PREFERENCE = 0.008  # of two places that hide nearly as little, the earlier wins
_FURTHEST = 12  # rings of places to try, when the nearer ones are taken

_Crowd = tuple[tuple[Hex, Cell], ...]


def labels(scenario: Scenario, ink_saver: bool) -> tuple[Placed, ...]:
    board = scenario.board
    texts = tuple(
        sorted(
            (place, lines)
            for place, cell in scenario.cells.items()
            if cell.labels and (lines := _lines(cell.labels))
        )
    )
    near = {
        each for place, _ in texts for each in (place, *board.neighbours[place]) if each in scenario.cells
    }
    return _arrange(
        board,
        texts,
        tuple((place, scenario.at(place)) for place in near),
        "white" if ink_saver else "paper",
    )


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
def _worth_seeing(place: Hex, cell: Cell) -> list[tuple[QRectF, int]]:
    """The parts of a hex that a label had better not hide, and how much each matters."""
    pieces = [(on_hex(art, place).bounds, 12) for art in cell_art(cell, Ground(), None, USUAL).above]
    if cell.terrain is None:
        return pieces
    # Under a counter, it is the top of the hex that shows the terrain.
    return [
        *pieces,
        (_middle_of(place, 0.36).translated(0, -0.16 if cell.unit else 0), 4 if cell.unit else 2),
    ]


@lru_cache(maxsize=16)
def _arrange(
    board: Board, texts: tuple[tuple[Hex, tuple[str, ...]], ...], crowd: _Crowd, paint: str
) -> tuple[Placed, ...]:
    area = QRectF(0, 0, *plane.extent(board)).adjusted(0, 0.15, 0, -0.15)
    # The frame's numbers stand in the notches at both ends of the short rows.
    ends = [Hex(row, col) for row in range(1, board.rows, 2) for col in (-1, board.last_col + 1)]
    taken = [_middle_of(place, 0.16).translated(0.22 if place.col < 0 else -0.22, 0) for place in ends]
    leaders, plates = [], []
    for place, lines in texts:
        # An Overlord board is printed at half the scale.
        art = _plate(lines, 16 if area.width() > 20 else 13.5, paint)
        spot = _best_spot(art.bounds, place, area, crowd, taken)
        taken.append(spot.adjusted(-_GAP, -_GAP, _GAP, _GAP))
        x, y = spot.center().x(), spot.center().y()
        plates.append(Placed(art, x, y))
        if not spot.intersects(_middle_of(place, 0.5)):
            leaders.append(Placed(_leader(plane.centre(place), (x, y))))
    return (*leaders, *plates)


def _middle_of(place: Hex, reach: float) -> QRectF:
    x, y = plane.centre(place)
    return QRectF(x - reach, y - reach, 2 * reach, 2 * reach)


def _best_spot(size: QRectF, place: Hex, area: QRectF, crowd: _Crowd, taken: list[QRectF]) -> QRectF:
    rings = _spots(size, place, area)
    closest = next(rings)
    clear = (
        [spot for spot in ring if not any(map(spot.intersects, taken))] for ring in chain([closest], rings)
    )
    free = next(filter(None, clear), closest)
    reach = reduce(QRectF.united, free)
    near = [
        (box, weight)
        for each, cell in crowd
        if place.distance(each) < 3
        for box, weight in _worth_seeing(each, cell)
        if box.intersects(reach)
    ]

    def cost(rank: int) -> float:
        parts = ((free[rank] & box, weight) for box, weight in near if box.intersects(free[rank]))
        return rank * _PREFERENCE + sum(weight * part.width() * part.height() for part, weight in parts)

    return free[min(range(len(free)), key=cost)]


def _spots(size: QRectF, place: Hex, area: QRectF) -> Iterator[list[QRectF]]:
    """Places to try, ring by ring outward, each pushed onto the board."""
    x, y = plane.centre(place)

    def spot(dx: float, dy: float) -> QRectF:
        left = min(max(x + dx - size.width() / 2, area.left()), area.right() - size.width())
        top = min(max(y + dy - size.height() / 2, area.top()), area.bottom() - size.height())
        return QRectF(left, top, size.width(), size.height())

    down, aside = 0.34 + size.height() / 2, max(size.width() / 2 - 0.4, 0.15)
    yield [
        spot(0, 0),
        *(spot(dx, dy) for dx in (0, aside, -aside) for dy in (down, -down, down + 0.1)),
        spot(aside, 0),
        spot(-aside, 0),
    ]
    for ring in range(1, _FURTHEST):
        steps = sorted(range(-ring, ring + 1), key=abs)
        yield [
            spot(across * (size.width() / 2 + 2 * _GAP), rows * (size.height() + 2 * _GAP))
            for across in steps
            for rows in steps
            if ring in (abs(across), abs(rows))
        ]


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
