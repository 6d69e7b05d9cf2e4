"""Which boxes a scenario's pieces come from.

Tiles are two-sided, so a map fits if no set of faces is wanted more often than there are tiles that bear
one of them (Hall's theorem). Only the base box is known in full: of other boxes we say that they are
drawn on, and never whether one is enough.
"""

import json
from collections import Counter
from functools import cache
from importlib.resources import files
from itertools import combinations
from math import ceil
from typing import NamedTuple

from deadfront.board.layout import OVERLORD
from deadfront.i18n import ngettext, tr
from deadfront.pieces.catalogue import PIECES
from deadfront.pieces.values import Layer, Piece
from deadfront.scenario.model import Scenario
from deadfront.scenario.roster import roster
from deadfront.scenario.wording import common_noun

_DATA = json.loads(files("deadfront.pieces").joinpath("boxes.json").read_bytes())
BOX_NAMES: dict[str, str] = _DATA["names"]


class BoxFit(NamedTuple):
    base_boxes: int
    expansions: tuple[str, ...]  # by their English names
    stand_ins: tuple[tuple[str, str], ...]  # the name of a piece, and of the base tile that serves for it
    unplaced: tuple[str, ...]  # the names of pieces whose box is not known
    shortages: tuple[tuple[str, int], ...]  # what calls for a further base box: names, and how many
    short_of_badges: bool  # only a hint: badges can be left off

    @property
    def summary(self) -> str:
        boxes = self.base_boxes
        if self.expansions:
            names = ", ".join(map(tr, self.expansions))
            return tr("Takes {n:base box/base boxes}, and draws on {expansions}.", n=boxes, expansions=names)
        if self.unplaced:
            return tr("Takes {n:base box/base boxes}, and pieces from elsewhere.", n=boxes)
        return ngettext("Fits {n} base box.", "Takes {n} base boxes.", boxes)

    @property
    def remarks(self) -> list[str]:
        remarks = [
            tr("A {base} tile stands in for each {real}.", base=common_noun(base), real=common_noun(real))
            for real, base in self.stand_ins
        ]
        if self.shortages:
            short = ", ".join(
                f"{number}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{name}" for name, number in self.shortages
            )
            remarks.insert(0, tr("With fewer boxes you are short of {pieces}.", pieces=short))
        if self.unplaced:
            remarks.append(tr("Box not known: {pieces}.", pieces=", ".join(self.unplaced)))
        if self.short_of_badges:
            remarks.append(tr("The badges run short; any token will do."))
        return remarks


def box_fit(scenario: Scenario) -> BoxFit:
    """The undead are left out: no box has figures for them."""
    wanted = _pieces_wanted(scenario)
    stand_ins = _stand_ins(wanted)
    for real, base in stand_ins.items():
        wanted[base] += wanted.pop(real)
    sources = {piece: PIECES[piece].box if piece in PIECES else None for piece in wanted}
    board = _DATA["boards"].get(scenario.board.size) or _DATA["boards"].get(scenario.face)
    boards = 2 if scenario.board is OVERLORD and not board else 1
    boxes = max(boards, _boxes_holding(wanted, "stock"))
    expansions = [name for box, name in BOX_NAMES.items() if box != "base" and box in sources.values()]
    names = {piece.id: piece.name for cell in scenario.cells.values() for piece in cell.pieces()}
    return BoxFit(
        boxes,
        tuple(filter(None, (board, *expansions))),
        tuple((PIECES[real].name, PIECES[base].name) for real, base in stand_ins.items()),
        tuple(sorted(names.get(piece, piece) for piece, box in sources.items() if box is None)),
        tuple((_counted_as(PIECES[piece]), number) for piece, number in _shortages(wanted, boards)),
        _boxes_holding(wanted, "badges") > boxes,
    )


def _counted_as(piece: Piece) -> str:
    return tr("{piece}{is_unit:| figure}", piece=piece.name, is_unit=piece.layer is Layer.UNIT)


def _pieces_wanted(scenario: Scenario) -> Counter[str]:
    """Units count by the figure."""
    wanted = Counter(tile.piece for cell in scenario.cells.values() for tile in cell.tiles)
    # A medal for either side is any medal token, and an exit is only a mark on the map.
    wanted.update(
        "allied-medal" if marker.piece == "either-side-medal" else marker.piece
        for _, marker in scenario.markers
        if marker.kind.family != "exit"
    )
    for unit, number, *_ in roster(scenario):
        if not unit.undead:
            wanted.update({unit.piece: unit.strength * number} | ({unit.badge: number} if unit.badge else {}))
    return wanted


def _stand_ins(wanted: Counter[str]) -> dict[str, str]:
    """Base tiles stand in for a box's own only where that spares the box altogether."""
    usable: dict[str, str] = _DATA["stand_ins"]
    needed_anyway = {PIECES[piece].box for piece in wanted if piece in PIECES and piece not in usable}
    return {real: usable[real] for real in usable if real in wanted and PIECES[real].box not in needed_anyway}


@cache
def _supply(tray: str) -> dict[tuple[str, ...], int]:
    """For each set of faces that compete, how many of a box's pieces bear one of them."""
    groups: list[set[str]] = []
    for kind in _DATA[tray]:
        joined = [group for group in groups if not group.isdisjoint(kind["faces"])]
        groups = [group for group in groups if group not in joined] + [set(kind["faces"]).union(*joined)]
    return {
        faces: sum(kind["count"] for kind in _DATA[tray] if any(face in faces for face in kind["faces"]))
        for group in groups
        for size in range(len(group))
        for faces in combinations(group, size + 1)
    }


def _boxes_holding(wanted: Counter[str], tray: str) -> int:
    return max(ceil(sum(wanted[face] for face in faces) / held) for faces, held in _supply(tray).items())


def _shortages(wanted: Counter[str], boxes: int) -> list[tuple[str, int]]:
    """What is missing once as many of the wanted faces as can be lie face up."""
    laid: Counter[str] = Counter()
    for piece in sorted(wanted):
        sets = (each for each in _supply("stock").items() if piece in each[0])
        left = (held * boxes - sum(laid[face] for face in faces) for faces, held in sets)
        laid[piece] = min([wanted[piece], *left])
    return sorted((wanted - laid).items())
