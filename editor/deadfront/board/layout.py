"""The three boards: their hexes, the players' names for them, their sections and their faces."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from deadfront.board.hexes import Direction, Hex
from deadfront.i18n import N_, tr


class Face(StrEnum):
    COUNTRYSIDE = "countryside"
    BEACH = "beach"
    WINTER = "winter"
    DESERT = "desert"

    @property
    def label(self) -> str:
        return tr("{face:Countryside|Beach|Winter|Desert}", face=self)


class Surface(StrEnum):
    """What is printed on the board under any tile."""

    LAND = "land"
    BEACH = "beach"
    OCEAN = "ocean"

    @property
    def label(self) -> str:
        return tr("{surface:Open ground|Beach|Ocean}", surface=self)


_SIZES = {"standard": N_("Standard"), "breakthrough": N_("Breakthrough"), "overlord": N_("Overlord")}
_SECTIONS = {
    3: (N_("left"), N_("centre"), N_("right")),
    6: (N_("far left"), N_("inner left"), N_("centre left"), N_("centre right"), N_("inner right"),
        N_("far right")),
}  # fmt: skip


class Section(NamedTuple):
    """A band of columns, named as the bottom player sees it. Hexes on its lines are in two sections."""

    name: str  # in English
    first_col: int
    last_col: int

    @property
    def label(self) -> str:
        return tr(self.name)


class Board:
    def __init__(self, size: str, rows: int, section_cols: tuple[int, ...], land_rows: int) -> None:
        self.size = size
        self.rows = rows
        self.last_col = section_cols[-1]
        self.land_rows = land_rows
        self.section_lines = section_cols[1:-1]
        names = _SECTIONS[len(section_cols) - 1]
        self.sections = tuple(
            Section(name, *cols) for name, cols in zip(names, pairwise(section_cols), strict=True)
        )
        self.hexes = tuple(
            Hex(row, col) for row in range(rows) for col in range(row % 2, self.last_col + 1, 2)
        )

    @property
    def label(self) -> str:
        return tr(_SIZES[self.size])

    def __repr__(self) -> str:
        return f"<{self.size} board>"

    def __reduce__(self) -> str:
        # There is one object for each size, so that a scenario sent to another process stays equal.
        return self.size.upper()

    def __contains__(self, place: Hex) -> bool:
        return place in self.index

    @cached_property
    def index(self) -> dict[Hex, int]:
        """Each hex's position in `hexes`."""
        return {place: number for number, place in enumerate(self.hexes)}

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        return {
            place: tuple(near for near in map(place.step, Direction) if near in self) for place in self.hexes
        }

    def within(self, centre: Hex, reach: int) -> list[Hex]:
        """The hexes at most `reach` steps from `centre`, itself left out."""
        return list(_within(self, centre, reach))

    def joined_to(self, starts: Iterable[Hex], passable: Iterable[Hex]) -> set[Hex]:
        """The starts, and every passable hex connected to one.

        Not left to networkx: loading it takes longer than checking a hundred plain scenarios.
        """
        edge = found = set(starts)
        allowed = set(passable) - found
        while edge := allowed.intersection(chain(*map(self.neighbours.__getitem__, edge))):
            found |= edge
            allowed -= edge
        return found

    def sections_of(self, place: Hex) -> tuple[Section, ...]:
        return tuple(
            section for section in self.sections if section.first_col <= place.col <= section.last_col
        )

    def surface(self, place: Hex, face: Face) -> Surface:
        if face is not Face.BEACH or place.row < self.land_rows:
            return Surface.LAND
        return Surface.BEACH if place.row < self.land_rows + 3 else Surface.OCEAN

    def name(self, place: Hex) -> str:
        letters = ascii_lowercase if place.col % 2 else ascii_uppercase
        return f"{letters[place.col // 2]}{self.rows - place.row}"

    def names(self, places: Iterable[Hex]) -> list[str]:
        return [self.name(place) for place in places]

    def find(self, name: str) -> Hex | None:
        """The hex of that name. The number settles the row, so the letter may be in either case."""
        return self._by_name.get(name.strip().lower())

    @cached_property
    def _by_name(self) -> dict[str, Hex]:
        return {self.name(place).lower(): place for place in self.hexes}


@lru_cache(maxsize=1024)
def _within(board: Board, centre: Hex, reach: int) -> list[Hex]:
    found = []
    for row in range(max(centre.row - reach, 0), min(centre.row + reach + 1, board.rows)):
        span = 2 * reach - abs(row - centre.row)
        cols = range(centre.col - span, centre.col + span + 1, 2)
        found += [Hex(row, col) for col in cols if 0 <= col <= board.last_col]
    return [place for place in found if place != centre]


STANDARD = Board("standard", 9, (0, 7, 17, 24), land_rows=4)
BREAKTHROUGH = Board("breakthrough", 17, (0, 7, 17, 24), land_rows=11)
OVERLORD = Board("overlord", 9, (0, 7, 17, 25, 33, 43, 50), land_rows=4)
BOARDS = {board.size: board for board in (STANDARD, BREAKTHROUGH, OVERLORD)}
