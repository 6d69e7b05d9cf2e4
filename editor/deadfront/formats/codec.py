"""Two-way translations between JSON and the model, from which both file formats are put together.

They read only documents that have passed their schema.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from deadfront.board.hexes import Hex
from deadfront.board.layout import Board
from deadfront.formats.errors import SchemaProblem
from deadfront.formats.parsing import Json
from deadfront.i18n import tr
from deadfront.pieces.values import Side

Translate = Callable[[Any, Board], Any]

NO_NAME = "(no name)"  # not translated: it stands in files for the name of a piece that was given none


class Codec(NamedTuple):
    read: Translate
    write: Translate


def simple(read: Callable[[Any], Any], write: Callable[[Any], Any]) -> Codec:
    return Codec(lambda value, _: read(value), lambda value, _: write(value))


def off_board(what: str, board: Board) -> str:
    first, last = board.name(board.hexes[0]), board.name(board.hexes[-1])
    return tr(
        "{what} is not a hex of the {size} board, whose corners are {first} and {last}",
        what=what,
        size=board.label,
        first=first,
        last=last,
    )


def _read_hex(name: str, board: Board) -> Hex:
    place = board.find(name)
    if place is None:
        raise SchemaProblem(off_board(f'"{name[:20]}"', board))
    return place


TEXT = simple(str, str)
NUMBER = simple(int, int)
FLAG = simple(bool, bool)
SIDE = simple(Side, str)
COUNTRY = simple(lambda code: code.strip().upper() or None, str)
HEX = Codec(_read_hex, lambda place, board: board.name(place))


def read_at(step: str | int, read: Translate, value: Any, board: Board) -> Any:
    """Reads a value, adding the step that led to it to any complaint."""
    try:
        return read(value, board)
    except SchemaProblem as problem:
        raise problem.under(step) from None


def many(codec: Codec) -> Codec:
    return Codec(
        lambda values, board: tuple(
            read_at(index, codec.read, value, board) for index, value in enumerate(values)
        ),
        lambda values, board: [codec.write(value, board) for value in values],
    )


def by_hex(codec: Codec) -> Codec:
    """An object whose keys are hex names, written in reading order."""

    def read(entries: Json, board: Board) -> dict[Hex, Any]:
        found = {}
        for name, entry in entries.items():
            place = read_at(name, HEX.read, name, board)
            if place in found:
                raise SchemaProblem(tr("hex {hex} is given twice. Keep one", hex=board.name(place)), name)
            found[place] = read_at(name, codec.read, entry, board)
        return found

    return Codec(
        read, lambda found, board: {board.name(at): codec.write(found[at], board) for at in sorted(found)}
    )


class Fields:
    """The keys of a JSON object, each with the attribute that it fills and the codec between them."""

    def __init__(self, **keys: Codec | tuple[str, Codec]) -> None:
        self.keys = {key: (key, how) if isinstance(how, Codec) else how for key, how in keys.items()}

    def read(self, entry: Json, board: Board) -> tuple[Json, Json]:
        """The attributes, and the keys that are left over."""
        known, rest = {}, {}
        try:
            for key, value in entry.items():
                if how := self.keys.get(key):
                    known[how[0]] = how[1].read(value, board)
                else:
                    rest[key] = value
        except SchemaProblem as problem:
            raise problem.under(key) from None
        return known, rest

    def write(self, value: Any, board: Board) -> Json:
        """Leaves out what is not stated or is empty."""
        written = {
            key: codec.write(held, board)
            for key, (attribute, codec) in self.keys.items()
            if (held := getattr(value, attribute)) is not None
        }
        return {key: held for key, held in written.items() if held not in (None, "", [], {})}


# For a flag or a count whose absence and whose zero mean the same.
FLAG_IF_SET = simple(bool, lambda on: on or None)
NUMBER_IF_ANY = simple(int, lambda count: count or None)


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> Json:
    """Both objects in one, at every depth. `over` wins, and its keys come first."""
    both = dict(over)
    for key, value in base.items():
        if key not in over:
            both[key] = value
        elif isinstance(value, Mapping) and isinstance(over[key], Mapping):
            both[key] = merged(value, over[key])
    return both
