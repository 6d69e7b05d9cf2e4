"""The hexagons and labels of an .m44 board."""

import marshal
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.formats.codec import (
    HEX,
    NO_NAME,
    NUMBER,
    TEXT,
    Codec,
    Fields,
    many,
    merged,
    off_board,
    read_at,
    simple,
)
from deadfront.formats.errors import SchemaProblem
from deadfront.formats.parsing import Json
from deadfront.formats.z44 import OBJECTIVE_FLAGS
from deadfront.i18n import tr
from deadfront.pieces.catalogue import BEHAVIOURS, FOREIGN, in_layer
from deadfront.pieces.values import Behaviour, Layer, Piece, Side
from deadfront.scenario.cells import Cell, Label, Marker, Objective, Tile, Unit
from deadfront.scenario.model import MAX_MARKERS

SIDE = simple(lambda side: Side(side.lower()), str.upper)


def names(theirs_by_ours: Mapping[str, str]) -> Codec:
    """A vocabulary. A name that is not in it is kept as it came."""
    ours = {theirs.lower(): name for name, theirs in theirs_by_ours.items()}
    return Codec(
        lambda theirs, _: ours.get(theirs.strip().lower(), FOREIGN + theirs) if theirs else None,
        lambda name, _: theirs_by_ours.get(name) or name.removeprefix(FOREIGN),
    )


def _names_of(entries: Iterable[Piece | Behaviour]) -> Codec:
    return names({entry.id: entry.m44 for entry in entries})


def record(build: Callable[..., Any], **keys: Codec | tuple[str, Codec]) -> Codec:
    """An object with these keys. Any others go into the value's `extra`, and come back from there."""
    fields = Fields(**keys)

    def read(entry: Json, board: Board) -> Any:
        known, rest = fields.read(entry, board)
        return build(**known, extra=rest)

    return Codec(read, lambda value, board: merged(value.extra, fields.write(value, board)))


def _piece(build: Callable[..., Any], layer: Layer, **keys: Codec | tuple[str, Codec]) -> Codec:
    """One that has no name is an unknown piece like any other."""
    whole = record(build, name=("piece", _names_of(in_layer(layer))), **keys)

    def read(entry: Json, board: Board) -> Any:
        name = entry.get("name") or ""
        return whole.read(entry if name.strip() else entry | {"name": NO_NAME}, board)

    def write(piece: Any, board: Board) -> Any:
        return whole.write(piece, board) | ({"name": ""} if piece.piece == FOREIGN + NO_NAME else {})

    return Codec(read, write)


_BEHAVIOUR = _names_of(BEHAVIOURS.values())


def _tile(layer: Layer) -> Codec:
    return _piece(
        Tile,
        layer,
        orientation=NUMBER,
        behavior=("behaviour", _BEHAVIOUR),
        behavior2=("second_behaviour", _BEHAVIOUR),
        original_owner=("owner", SIDE),
    )


_UNIT = _piece(
    Unit,
    Layer.UNIT,
    badge=_names_of(in_layer(Layer.BADGE)),
    nbr_units=("figures", simple(int, str)),
    behavior=("behaviour", _BEHAVIOUR),
    equipment=simple(lambda equipment: equipment or None, str),
    deadfront_role=("role", TEXT),
)
_OBJECTIVE = record(
    Objective, counts_for=("worth", NUMBER), nbr_hex=("hexes_needed", NUMBER), **OBJECTIVE_FLAGS, side=SIDE
)
_MARKER = _piece(
    Marker,
    Layer.MARKER,
    behavior=("behaviour", _BEHAVIOUR),
    group=many(HEX),
    side=SIDE,
    medal=("objective", _OBJECTIVE),
)


def _write_marker(marker: Marker, board: Board) -> Json:
    tag: Json = _MARKER.write(marker, board)
    if marker.behaviour or marker.objective:
        tag.setdefault("group", [])  # as the official editor writes it
    return tag


_CELL = record(
    Cell,
    terrain=_tile(Layer.TERRAIN),
    rect_terrain=("structure", _tile(Layer.STRUCTURE)),
    obstacle=_tile(Layer.OBSTACLE),
    unit=_UNIT,
    tags=("markers", many(Codec(_MARKER.read, _write_marker))),
)
_LABEL = record(Label, text=("lines", many(TEXT)))


def read_hexagons(hexagons: list[Json], board: Board) -> dict[Hex, Cell]:
    entries: dict[Hex, Json] = {}
    cells = {}
    for index, hexagon in enumerate(hexagons):
        place, entry = _placed(hexagon, index, board)
        if {} in entry.values():  # an empty object is no piece
            entry = {key: value for key, value in entry.items() if value != {}}
        if place in entries:
            entry = _joined(entries[place], entry, index)
        entries[place] = entry
        if entry and entry != {"tags": []}:
            cells[place] = read_at(index, _shared_cell, marshal.dumps(entry, 2), board)
    return cells


@lru_cache(maxsize=2048)
def _shared_cell(entry: bytes, board: Board) -> Any:
    """Most hexes are like many others. Being immutable they can be one, and what it works out is kept."""
    return _CELL.read(marshal.loads(entry), board)


def read_labels(labels: list[Json], board: Board) -> list[tuple[Hex, Label]]:
    placed = [_placed(label, index, board) for index, label in enumerate(labels)]
    return [(place, _LABEL.read(entry, board)) for place, entry in placed]


def write_hexagons(cells: Mapping[Hex, Cell], board: Board) -> list[Json]:
    entries = [(place, _CELL.write(cells[place], board)) for place in sorted(cells)]
    return [merged(entry, place._asdict()) for place, entry in entries if entry]


def write_labels(labels: Iterable[tuple[Hex, Label]], board: Board) -> list[Json]:
    return [merged(_LABEL.write(label, board), place._asdict()) for place, label in labels]


def _placed(entry: Json, index: int, board: Board) -> tuple[Hex, Json]:
    rest = entry.copy()
    place = Hex(int(rest.pop("row")), int(rest.pop("col")))
    if place not in board:
        problem = off_board(f"row {place.row}, col {place.col}", board)  # not translated: they are keys
        limits = tr(
            "rows run from 0 to {row} and cols from 0 to {col}, and their sum is even",
            row=board.rows - 1,
            col=board.last_col,
        )
        raise SchemaProblem(f"{problem} ({limits})", index)
    return place, rest


def _joined(first: Json, second: Json, index: int) -> Json:
    """Two entries for one hex."""
    for key in first.keys() & second.keys() - {"tags"}:
        if first[key] != second[key]:
            raise SchemaProblem(
                tr('this hex is listed twice, with a different "{key}" each time. Keep one', key=key), index
            )
    tags = first.get("tags", [])
    tags = tags + [tag for tag in second.get("tags", []) if tag not in tags]
    if len(tags) > MAX_MARKERS:
        raise SchemaProblem(tr("this hex has more than the limit of {limit} tags", limit=MAX_MARKERS), index)
    return first | second | {"tags": tags}
