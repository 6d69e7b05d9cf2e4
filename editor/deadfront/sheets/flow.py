"""Pours rows of content into columns, and columns into pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from deadfront.sheets.page import MM, Page, PaintFunction, paint_at

GUTTER = 7 * MM

_FAIR_START = 30 * MM
_TALLEST_RUN = 0.4  # of a page


class Row(NamedTuple):
    """The least that is never split: a line of text, a picture with its caption, the map."""

    height: float
    paint: PaintFunction
    gap: float = 0  # above it, except at the top of a column
    keep: bool = False  # in the same column as the next


def with_gap(rows: Sequence[Row], gap: float) -> list[Row]:
    return [Row(row.height, row.paint, gap, row.keep) for row in rows[:1]] + list(rows[1:])


def keep_with_next(rows: Iterable[Row]) -> list[Row]:
    return [Row(row.height, row.paint, row.gap, keep=True) for row in rows]


def keep_together(rows: Sequence[Row]) -> list[Row]:
    """In one column, if they can be."""
    return [*keep_with_next(rows[:-1]), *rows[-1:]]


def height_of(rows: Sequence[Row]) -> float:
    return sum(row.height + row.gap for row in rows) - rows[0].gap if rows else 0


def stacked(rows: Sequence[Row]) -> Row:
    """Rows one below another, as one."""

    def paint(painter: QPainter) -> None:
        y = -rows[0].gap if rows else 0
        for row in rows:
            paint_at(painter, 0, y + row.gap, row.paint)
            y += row.gap + row.height

    return Row(height_of(rows), paint, rows[0].gap if rows else 0)


def side_by_side(parts: Sequence[tuple[float, Row]], centred: bool = False) -> Row:
    """Rows side by side as one, each at its own distance from the left."""
    height = max(row.height for _, row in parts)

    def paint(painter: QPainter) -> None:
        for x, row in parts:
            paint_at(painter, x, (height - row.height) / 2 if centred else 0, row.paint)

    return Row(height, paint)


def grid(cells: Sequence[Row], across: int, pitch: float, centred: bool = True) -> list[Row]:
    placed = [(index % across * pitch, cell) for index, cell in enumerate(cells)]
    return [side_by_side(placed[start : start + across], centred) for start in range(0, len(cells), across)]


class Flow:
    def __init__(self, blank: Page) -> None:
        self.blank, self.body = blank, blank.body
        self.width = self.body.width()
        self.columns = 3 if blank.landscape else 2
        self.pages: list[Page] = []
        self._used: list[float] = []  # of each page's height
        self.new_page()

    def copy(self) -> "Flow":
        """To try one way of going on, and leave this one free for another."""
        twin = Flow(self.blank)
        twin.pages, twin._used = [page.copy() for page in self.pages], list(self._used)
        return twin

    def new_page(self) -> None:
        self.pages.append(self.blank.copy())
        self._used.append(0)

    def column_width(self, columns: int | None = None) -> float:
        count = columns or self.columns
        return (self.width - GUTTER * (count - 1)) / count

    @property
    def room(self) -> float:
        return self.body.height() - self._used[-1]

    @property
    def fills(self) -> list[float]:
        """The share of each page that is filled."""
        return [used / self.body.height() for used in self._used]

    def across(self, rows: Sequence[Row]) -> None:
        self.in_columns(rows, 1)

    def part(self, banner: Sequence[Row], rows: Sequence[Row], columns: int) -> None:
        """Columns under a banner, which goes overleaf unless a fair start can be made below it."""
        rows = self._runs(rows)
        start = max(rows[0].height, min(height_of(rows) / columns, _FAIR_START))
        self._make_room(banner[0].gap + height_of(banner) + rows[0].gap + start)
        self.across(banner)
        self.in_columns(rows, columns)

    def in_columns(self, rows: Sequence[Row], columns: int | None = None) -> None:
        """The last columns come out level."""
        count, runs = columns or self.columns, self._runs(rows)
        while runs:
            self._make_room(runs[0].gap + runs[0].height)
            self._used[-1] += runs[0].gap if self._used[-1] else 0
            filled = _fill(runs, count, max(self.room, runs[0].height))
            placed = sum(map(len, filled))
            if placed == len(runs):
                filled = _level(runs, count, max(map(height_of, filled)))
            for index, column in enumerate(filled):
                x = self.body.left() + index * (self.column_width(count) + GUTTER)
                self.pages[-1].add(x, self.body.top() + self._used[-1], stacked(column).paint)
            self._used[-1] += max(map(height_of, filled))
            if runs := runs[placed:]:
                self.new_page()

    def _make_room(self, height: float) -> None:
        if self._used[-1] and height > self.room:
            self.new_page()

    def _runs(self, rows: Sequence[Row]) -> list[Row]:
        """Rows that keep together, joined. A run that grows too tall to place gives way."""
        runs: list[list[Row]] = []
        height, tallest = 0.0, self.body.height() * _TALLEST_RUN
        for row in rows:
            height += row.gap + row.height
            if runs and runs[-1][-1].keep and height <= tallest:
                runs[-1].append(row)
            else:
                runs.append([row])
                height = row.height
        return [stacked(run) if len(run) > 1 else run[0] for run in runs]


def _fill(rows: Sequence[Row], count: int, height: float) -> list[list[Row]]:
    """As many rows as go into `count` columns of this height."""
    columns: list[list[Row]] = [[]]
    used = -rows[0].gap
    for row in rows:
        used += row.gap + row.height
        if used > height + 1e-6:
            if len(columns) == count or row.height > height:
                break
            columns.append([])
            used = row.height
        columns[-1].append(row)
    return columns


def _level(rows: Sequence[Row], count: int, enough: float) -> list[list[Row]]:
    """The shortest columns that hold all the rows, found by halving."""
    too_short = 0.0
    while count > 1 and enough - too_short > 1:
        middle = (too_short + enough) / 2
        if sum(map(len, _fill(rows, count, middle))) == len(rows):
            enough = middle
        else:
            too_short = middle
    return _fill(rows, count, enough)
